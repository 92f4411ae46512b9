#include "settings/settings_dialog.h"

#include "gamepad/gamepads.h"
#include "settings/controls_page.h"
#include "settings/gamepad_page.h"
#include "settings/languages.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>

namespace tilecade {

SettingsDialog::SettingsDialog(Settings& settings, Scope scope, QWidget* parent)
    : QDialog(parent), m_settings(&settings), m_scope(scope)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    setMinimumWidth(740);
    build();
}

void SettingsDialog::build()
{
    if (m_content) { // One of its fields is in the middle of a signal.
        m_content->hide();
        m_content->setParent(nullptr);
        m_content->deleteLater();
    }
    setWindowTitle(tr("Settings"));
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Settings"));
    tabs->addTab(createGeneralPage(), tr("General"));
    tabs->addTab(new ControlsPage(*m_settings), tr("Controls"));
    tabs->addTab(new GamepadPage(*m_settings, parent() ? parent()->findChild<Gamepads*>() : nullptr),
                 tr("Gamepad"));
    QPushButton* close = iconButton({}, tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::accept);

    m_content = new QWidget;
    auto* column = new QVBoxLayout(m_content);
    column->addWidget(tabs);
    column->addWidget(close, 0, Qt::AlignRight);
    layout()->addWidget(m_content);
    m_content->show();
    if (auto* first = m_content->findChild<QWidget*>(m_scope == Scope::Everything ? "language" : "volume"))
        first->setFocus();
}

QWidget* SettingsDialog::createGeneralPage()
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(24, 22, 24, 12);
    form->setSpacing(12);
    if (m_scope == Scope::Everything)
        addAppearance(*form);

    const auto addVolume = [&](const char* name, const QString& label, int percent,
                               const std::function<void(int)>& store) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(name);
        slider->setRange(0, 100);
        slider->setSingleStep(5);
        slider->setValue(percent);
        slider->setTracking(false);
        connect(slider, &QSlider::valueChanged, this, store);
        form->addRow(label, slider);
    };
    addVolume("volume", tr("Sounds"), m_settings->volume(), [this](int percent) {
        m_settings->setVolume(percent);
        emit soundChanged();
    });
    addVolume("musicVolume", tr("Music"), m_settings->musicVolume(), [this](int percent) {
        m_settings->setMusicVolume(percent);
        emit musicChanged();
    });

    const auto addSwitch = [&](const char* name, const QString& text, bool isOn,
                               const std::function<void(bool)>& store) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setChecked(isOn);
        connect(box, &QCheckBox::toggled, this, store);
        form->addRow({}, box);
    };
    addSwitch("muted", tr("Mute"), m_settings->isMuted(), [this](bool isOn) {
        m_settings->setMuted(isOn);
        emit soundChanged();
    });
    addSwitch("reducedMotion", tr("Reduce motion: no shaking, sparks or sliding scenery"),
              m_settings->reducesMotion(), [this](bool isOn) {
                  m_settings->setReducesMotion(isOn);
                  emit motionChanged();
              });
    addSwitch("quickPlay", tr("Quick play: no ready screen, and straight on after a win"),
              m_settings->isQuickPlay(), [this](bool isOn) { m_settings->setQuickPlay(isOn); });
    addList(*form, "touchControls", tr("On-screen controls"),
            {{tr("When I touch the screen"), 0}, {tr("Always"), 1}, {tr("Never"), 2}},
            static_cast<int>(m_settings->touchControls()), [this](const QVariant& when) {
                m_settings->setTouchControls(static_cast<TouchControls>(when.toInt()));
            });
    return page;
}

void SettingsDialog::addList(QFormLayout& form, const char* name, const QString& label,
                             const QList<std::pair<QString, QVariant>>& choices, const QVariant& chosen,
                             const std::function<void(const QVariant&)>& store)
{
    auto* list = new QComboBox;
    list->setObjectName(name);
    for (const auto& [text, value] : choices)
        list->addItem(text, value);
    list->setCurrentIndex(std::max(0, list->findData(chosen)));
    connect(list, &QComboBox::activated, this, [list, store] { store(list->currentData()); });
    form.addRow(label, list);
}

void SettingsDialog::addAppearance(QFormLayout& form)
{
    QList<std::pair<QString, QVariant>> offered{{tr("As the system"), QString()}};
    for (const Language& language : languages)
        offered.append({QString::fromUtf16(language.ownName), QString(language.code)});
    addList(form, "language", tr("Language"), offered, m_settings->language(), [this](const QVariant& code) {
        m_settings->setLanguage(code.toString());
        emit appearanceChanged();
        build();
    });
    addList(form, "artStyle", tr("The platformer's look"),
            {{tr("Drawn"), false}, {tr("Classic: flat boxes"), true}},
            m_settings->artStyle() == ArtStyle::Classic, [this](const QVariant& isClassic) {
                m_settings->setArtStyle(isClassic.toBool() ? ArtStyle::Classic : ArtStyle::Illustrated);
                emit appearanceChanged();
            });
    QList<std::pair<QString, QVariant>> sizes{{tr("To suit the screen"), 0}};
    for (const int percent : {100, 125, 150, 200, 300})
        sizes.append({tr("%1%, from the next start").arg(percent), percent});
    addList(form, "interfaceSize", tr("Interface size"), sizes, m_settings->interfaceSize().value_or(0),
            [this](const QVariant& percent) { m_settings->setInterfaceSize(percent.toInt()); });
}

} // namespace tilecade
