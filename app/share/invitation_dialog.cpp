#include "share/invitation_dialog.h"

#include "contract/registry.h"
#include "render/level_picture.h"
#include "share/card_view.h"
#include "sharing/maker_runs.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

InvitationDialog::InvitationDialog(const SharedPack& pack, const QString& name, ThemeLibrary& themes,
                                   QWidget* parent)
    : QDialog(parent)
{
    constexpr int pictureWidth = 560;
    constexpr int longestLine = 120;
    setWindowTitle(tr("From a Friend"));
    const LevelSchema& first = pack.levels.first();
    auto* picture = new CardView(pictureWidth);
    picture->setCard(renderThumbnail(first, themes, picture->size() * devicePixelRatioF()));
    QStringList details;
    if (!pack.author().isEmpty())
        details.append(tr("By %1").arg(pack.author()));
    if (pack.levels.size() > 1)
        details.append(tr("%n level(s)", nullptr, static_cast<int>(pack.levels.size())));
    else if (const GameKind* kind = findKind(first))
        details.append(kind->name.text());
    QString challenge;
    if (pack.levels.size() == 1 && pack.runs.contains(0))
        challenge = tr("%1. Can you beat that?").arg(describeMakerRun(pack.runs[0]));
    else if (!pack.runs.isEmpty())
        challenge = tr("Its maker has cleared %n of them. Can you be faster?", nullptr,
                       static_cast<int>(pack.runs.size()));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(22, 20, 22, 20);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(picture);
    const auto addLine = [&](const char* objectName, const char* role, const QString& text) {
        QLabel* label = elidingLabel(role);
        label->setObjectName(objectName);
        label->setText(text.left(longestLine));
        column->addWidget(label);
        label->setHidden(text.isEmpty());
    };
    addLine("invitationTitle", "title", name);
    addLine("invitationDetails", "muted", details.join(u"  ·  "));
    addLine("invitationChallenge", "strong", challenge);
    auto* buttons = new QHBoxLayout;
    const auto addAnswer = [&](const char* objectName, const QString& text, Answer answer, const char* role) {
        QPushButton* button = iconButton({}, text, role);
        button->setObjectName(objectName);
        connect(button, &QPushButton::clicked, this, [this, answer] { done(answer); });
        buttons->addWidget(button);
        return button;
    };
    QPushButton* play = addAnswer("playOnly", tr("Play"), Play, "primary");
    addAnswer("keepAndPlay", tr("Keep and Play"), KeepAndPlay, nullptr)->setIcon(namedIcon("save"));
    buttons->addStretch();
    addAnswer("notNow", tr("Not Now"), Cancel, nullptr);
    column->addSpacing(10);
    column->addLayout(buttons);
    play->setFocus();
}

} // namespace tilecade
