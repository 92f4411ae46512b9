#include "panels/properties_form.h"

#include "panels/shapes_field.h"
#include "ui/actions.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

#include <limits>

namespace tilecade {

PropertiesForm::PropertiesForm(Document& document, QWidget* parent)
    : QScrollArea(parent), m_document(&document)
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setMinimumHeight(170);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::levelChanged, this, &PropertiesForm::follow);
    follow();
}

void PropertiesForm::follow()
{
    if (!m_form || m_kind != m_document->kind())
        rebuild();
    for (const auto& refresh : std::as_const(m_refreshers))
        refresh();
}

void PropertiesForm::rebuild()
{
    m_kind = m_document->kind();
    m_refreshers.clear();
    auto* content = new QWidget;
    m_form = new QFormLayout(content);
    m_form->setContentsMargins(10, 6, 10, 6);
    addText(QStringLiteral("name"), tr("Name"));
    addText(QStringLiteral("author"), tr("Author"));
    addHint();
    if (m_kind) {
        for (const OptionSpec& spec : m_kind->options) {
            QWidget* field =
                spec.isInEditor
                    ? std::visit([&](const auto& type) { return fieldFor(spec, type); }, spec.type)
                    : nullptr;
            if (!field)
                continue;
            field->setObjectName(spec.key);
            shareUndoWithWindow(*field);
            if (field->focusPolicy() == Qt::WheelFocus) {
                field->setFocusPolicy(Qt::StrongFocus);
                field->installEventFilter(this);
            }
            if (const QString heading = spec.heading.text(); !heading.isEmpty())
                m_form->addRow(plainLabel(heading, "muted"));
            if (std::holds_alternative<ShapesOption>(spec.type)) { // It needs the whole width.
                m_form->addRow(plainLabel(spec.label.text()));
                m_form->addRow(field);
            } else {
                m_form->addRow(spec.label.text(), field);
            }
        }
    }
    setWidget(content);
}

// The wheel scrolls the form past a field that does not have the focus.
bool PropertiesForm::eventFilter(QObject* watched, QEvent* event)
{
    const auto* field = qobject_cast<QWidget*>(watched);
    if (event->type() != QEvent::Wheel || !field || field->parentWidget() != widget() || field->hasFocus())
        return QScrollArea::eventFilter(watched, event);
    event->ignore();
    return true;
}

Gesture PropertiesForm::gestureFor(const QString& key)
{
    if (m_gesture.first != key)
        m_gesture = {key, m_document->newGesture()};
    return m_gesture.second;
}

void PropertiesForm::setText(const QString& key, const QString& label, const QString& text)
{
    LevelProperties properties = m_document->level().properties;
    properties.setText(key, text);
    m_document->setProperties(properties, tr("Change %1").arg(label), gestureFor(key));
}

void PropertiesForm::addHint()
{
    auto* field = new QPlainTextEdit;
    field->setObjectName("hint");
    field->setTabChangesFocus(true);
    field->setUndoRedoEnabled(false);
    field->setFixedHeight(4 * fontMetrics().lineSpacing() + 16);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    shareUndoWithWindow(*field);
    m_form->addRow(plainLabel(tr("Hint")));
    m_form->addRow(field);
    field->setAccessibleName(tr("Hint"));
    // Unlike toPlainText(), this keeps no-break spaces.
    const auto typed = [field] {
        return field->document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, u'\n')
            .replace(QChar::LineSeparator, u'\n');
    };
    connect(field, &QPlainTextEdit::textChanged, this,
            [this, typed] { setText("hint", tr("Hint"), typed()); });
    m_refreshers.append([this, field, typed] {
        const QSignalBlocker quiet(field);
        if (const QString hint = m_document->level().hint(); hint != typed())
            field->setPlainText(hint);
    });
}

void PropertiesForm::addText(const QString& key, const QString& label)
{
    auto* field = new QLineEdit;
    field->setMaxLength(std::numeric_limits<int>::max()); // By default it cuts at 32,767 characters.
    field->setObjectName(key);
    shareUndoWithWindow(*field);
    m_form->addRow(label, field);
    connect(field, &QLineEdit::textEdited, this,
            [this, key, label](const QString& text) { setText(key, label, text); });
    connect(field, &QLineEdit::editingFinished, this, [this] { m_gesture = {}; });
    m_refreshers.append([this, field, key] {
        if (const QString text = m_document->level().properties.value(key).toString();
            text != field->text()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    });
}

QWidget* PropertiesForm::fieldFor(const OptionSpec& spec, const IntegerOption& range)
{
    auto* field = new QSpinBox;
    field->setRange(std::min(range.minimum, spec.defaultValue.toInt()), range.maximum);
    field->setSpecialValueText(range.minimumMeans.text());
    connect(field, &QSpinBox::valueChanged, this, [this, &spec](int value) { setOption(spec, value); });
    m_refreshers.append([this, field, &spec] {
        const QSignalBlocker quiet(field);
        if (const int value = spec.valueIn(m_document->level().options()).toInt(); value != field->value())
            field->setValue(value);
    });
    return field;
}

QWidget* PropertiesForm::fieldFor(const OptionSpec& spec, const ChoiceOption& choice)
{
    auto* field = new QComboBox;
    for (const ChoiceOption::Choice& item : choice.choices)
        field->addItem(item.label.text(), item.value);
    connect(field, &QComboBox::activated, this,
            [this, field, &spec] { setOption(spec, field->currentData().toString()); });
    m_refreshers.append([this, field, &spec] {
        field->setCurrentIndex(field->findData(spec.valueIn(m_document->level().options()).toString()));
    });
    return field;
}

QWidget* PropertiesForm::fieldFor(const OptionSpec& spec, BooleanOption /*type*/)
{
    auto* field = new QCheckBox;
    field->setAccessibleName(spec.label.text());
    connect(field, &QCheckBox::clicked, this, [this, &spec](bool isOn) { setOption(spec, isOn); });
    m_refreshers.append(
        [this, field, &spec] { field->setChecked(spec.valueIn(m_document->level().options()).toBool()); });
    return field;
}

QWidget* PropertiesForm::fieldFor(const OptionSpec& spec, ShapesOption /*type*/)
{
    auto* field = new ShapesField;
    connect(field, &ShapesField::edited, this, [this, &spec](const QList<SymbolGrid>& shapes) {
        m_gesture = {};
        setOption(spec, ShapesOption::fromGrids(shapes));
    });
    m_refreshers.append([this, field, &spec] {
        field->setShapes(
            ShapesOption::toGrids(spec.valueIn(m_document->level().options()), ShapesField::filled));
    });
    return field;
}

// People count the figures from 1, and the file from 0.
QWidget* PropertiesForm::fieldFor(const OptionSpec& spec, IndexesOption /*type*/)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(tr("At random, or as in 1 3 3 2"));
    field->setValidator(new QRegularExpressionValidator(
        QRegularExpression(QStringLiteral("([1-9][0-9]?([ ,]+|$)){0,%1}").arg(ShapesOption::mostShapes)),
        field));
    const auto typed = [field] {
        QJsonArray indexes;
        for (const QString& number : field->text().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts))
            indexes.append(number.toInt() - 1);
        return indexes;
    };
    connect(field, &QLineEdit::textEdited, this, [this, typed, &spec] { setOption(spec, typed()); });
    m_refreshers.append([this, field, typed, &spec] {
        const QJsonArray indexes = spec.valueIn(m_document->level().options()).toArray();
        QStringList numbers;
        for (const QJsonValue index : indexes)
            numbers.append(QString::number(index.toInteger() + 1));
        if (indexes != typed())
            field->setText(numbers.join(u' '));
    });
    return field;
}

void PropertiesForm::setOption(const OptionSpec& spec, const QJsonValue& value)
{
    LevelSchema changed = m_document->level();
    changed.setOption(spec.key, value == spec.defaultValue ? QJsonValue(QJsonValue::Undefined) : value);
    m_document->setProperties(changed.properties, tr("Change %1").arg(spec.label.text()),
                              gestureFor(spec.key));
}

} // namespace tilecade
