#include "window/resize_dialog.h"

#include "schema/limits.h"
#include "ui/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace tilecade {

ResizeDialog::ResizeDialog(QSize current, QWidget* parent)
    : QDialog(parent), m_width(new QSpinBox), m_height(new QSpinBox), m_anchors(new QButtonGroup(this)),
      m_extends(new QCheckBox(tr("&Extend the floor and walls")))
{
    setWindowTitle(tr("Resize Level"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QLabel* note = plainLabel({}, "muted");
    note->setWordWrap(true);
    note->setMinimumSize(260, 2 * fontMetrics().height());

    m_width->setObjectName("width");
    m_height->setObjectName("height");
    const auto check = [=, this] {
        const QSize size = chosenSize();
        const std::optional<QString> broken = limits::checkLevelSize(size.width(), size.height());
        const bool shrinks = size.width() < current.width() || size.height() < current.height();
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!broken);
        note->setText(broken.value_or(shrinks ? tr("Cells outside the new size are cut off.") : QString()));
    };
    for (const auto& [field, value] :
         {std::pair(m_width, current.width()), std::pair(m_height, current.height())}) {
        field->setRange(1, limits::side);
        field->setValue(value);
    }
    connect(m_width, &QSpinBox::valueChanged, this, check);
    connect(m_height, &QSpinBox::valueChanged, this, check);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Height"), m_height);
    form->addRow(tr("Anchor"), createAnchorButtons());
    m_extends->setObjectName("extendTerrain");
    form->addRow(m_extends);
    form->addRow(note);
    form->addRow(buttons);
    m_width->selectAll();
}

QLayout* ResizeDialog::createAnchorButtons()
{
    constexpr std::array across{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    constexpr std::array down{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    const QString arrows = QStringLiteral("↖↑↗←•→↙↓↘");
    const QStringList names{tr("Top left"),    tr("Top"),    tr("Top right"),
                            tr("Left"),        tr("Centre"), tr("Right"),
                            tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    grid->setColumnStretch(3, 1);
    for (int i = 0; i < 9; ++i) {
        auto* button = new QToolButton;
        button->setText(arrows[i]);
        button->setToolTip(names[i]);
        button->setAccessibleName(names[i]);
        button->setCheckable(true);
        button->setProperty("role", "framed");
        button->setFixedSize(40, 34);
        m_anchors->addButton(button, (across.at(i % 3) | down.at(i / 3)).toInt());
        grid->addWidget(button, i / 3, i % 3);
    }
    m_anchors->button((Qt::AlignLeft | Qt::AlignBottom).toInt())
        ->setChecked(true); // The ground stays the ground.
    return grid;
}

bool ResizeDialog::extendsTerrain() const
{
    return m_extends->isChecked();
}

QSize ResizeDialog::chosenSize() const
{
    return {m_width->value(), m_height->value()};
}

Qt::Alignment ResizeDialog::anchor() const
{
    return Qt::Alignment::fromInt(m_anchors->checkedId());
}

} // namespace tilecade
