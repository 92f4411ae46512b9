#pragma once

#include "document/document.h"

#include <QScrollArea>

class QFormLayout;

namespace tilecade {

/// The current level's name, author and hint, and a field for each option that its game describes.
class PropertiesForm : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertiesForm(Document& document, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void rebuild();
    void addText(const QString& key, const QString& label);
    void addHint();
    void setText(const QString& key, const QString& label, const QString& text);
    QWidget* fieldFor(const OptionSpec& spec, const IntegerOption& range);
    QWidget* fieldFor(const OptionSpec& spec, const ChoiceOption& choice);
    QWidget* fieldFor(const OptionSpec& spec, BooleanOption type);
    QWidget* fieldFor(const OptionSpec& spec, ShapesOption type);
    QWidget* fieldFor(const OptionSpec& spec, IndexesOption type);
    void setOption(const OptionSpec& spec, const QJsonValue& value);
    /// Changes to one field in a row are one gesture.
    Gesture gestureFor(const QString& key);

    Document* m_document;
    const GameKind* m_kind = nullptr;
    QFormLayout* m_form = nullptr;
    /// Each copies one value from the level into its field.
    QList<std::function<void()>> m_refreshers;
    std::pair<QString, Gesture> m_gesture;
};

} // namespace tilecade
