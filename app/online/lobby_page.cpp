#include "online/lobby_page.h"

#include "contract/shared_options.h"
#include "online/host_choices.h"
#include "online/level_texts.h"
#include "online/loading_text.h"
#include "play/pictures.h"
#include "play/standing_card.h"
#include "render/level_picture.h"
#include "ui/colors.h"
#include "ui/stepper.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace tilecade {

constexpr QSize lobbyPictureSize(360, 270);
/// It leaves room for the host's choices.
constexpr int lobbyBattlePictureHeight = 150;

LobbyPage::LobbyPage(ThemeLibrary& themes, Settings& settings)
    : CardPage(themes), m_choices(new HostChoices(settings)), m_picture(plainLabel()),
      m_progress(new QProgressBar), m_invitation(plainLabel({}, "hud")),
      m_otherAddresses(plainLabel({}, "muted")), m_list(new QVBoxLayout),
      m_form(new Stepper("ownForm", tr("Your form"))),
      m_start(addButton("startOnline", tr("Start game"), "primary")),
      m_ready(addButton("ready", {}, "primary"))
{
    m_choices->setFixedWidth(lobbyPictureSize.width());
    m_picture->setObjectName("lobbyPicture");
    m_picture->setFixedSize(lobbyPictureSize);
    m_progress->setObjectName("lobbyProgress");
    m_progress->setTextVisible(false);
    auto* overPicture = new QVBoxLayout(m_picture);
    overPicture->setContentsMargins(40, 0, 40, 0);
    overPicture->addWidget(m_progress);
    m_invitation->setObjectName("invitation");
    m_invitation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_invitation->setWordWrap(true);
    m_otherAddresses->setWordWrap(true);

    nameWayOut(tr("Leave"));
    m_list->setSpacing(2);
    QPushButton* copy = iconButton("duplicate", tr("Copy"));

    auto* left = new QVBoxLayout;
    left->addWidget(m_picture);
    left->addWidget(m_choices);
    left->addStretch();
    auto* invitation = new QHBoxLayout;
    invitation->addWidget(m_invitation, 1);
    invitation->addWidget(copy);

    auto* right = new QVBoxLayout;
    right->addWidget(plainLabel(tr("Pass this on to the others"), "muted"));
    right->addLayout(invitation);
    right->addWidget(m_otherAddresses);
    right->addSpacing(6);
    right->addLayout(m_list);
    right->addStretch(1);
    right->addWidget(m_form);
    left->setSpacing(6);
    right->setSpacing(4);
    columns().addLayout(left);
    columns().addLayout(right, 1);

    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_invitation->text()); });
    connect(m_choices, &HostChoices::levelChosen, this, &LobbyPage::levelChosen);
    connect(m_form, &QComboBox::activated, this,
            [this] { emit formChosen(m_form->currentData().toString()); });
    connect(m_choices, &HostChoices::botsChosen, this, &LobbyPage::botsChosen);
    connect(m_choices, &HostChoices::battleChanged, this, &LobbyPage::battleChanged);
    connect(m_ready, &QPushButton::clicked, this, [this] { emit readinessChosen(!m_isReady); });
    connect(m_start, &QPushButton::clicked, this, &LobbyPage::startRequested);
}

void LobbyPage::open(const NetPlay& play)
{
    m_opening.reset();
    m_shownLevel.reset();
    m_picture->clear();
    m_start->setVisible(play.isHost());
    m_ready->setHidden(play.isHost());
    (play.isHost() ? m_start : m_ready)->setFocus();
}

void LobbyPage::offerLevels(const QList<LevelOffer::Entry>& levels, int chosen)
{
    m_choices->offerLevels(levels, chosen);
}

QStringList LobbyPage::awaitedIn(const NetPlay& play)
{
    QStringList names;
    for (const net::Member& member : play.members().mid(1)) {
        if (member.seat && !member.isReady)
            names.append(member.name);
    }
    return names;
}

QString LobbyPage::statusOf(const NetPlay& play)
{
    if (!play.level())
        return describeLoading({net::Loading::Stage::Level});
    if (play.isPlaying())
        return describeLoading({net::Loading::Stage::Game});
    if (play.isGameRunning())
        return tr("A game is running. You can play in the next one.");
    if (!play.isHost())
        return play.members().value(play.ownIndex()).isReady ? tr("Waiting for the host to start.")
                                                             : tr("Tell the host when you are ready.");
    if (play.members().size() < 2)
        return tr("Waiting for others to join.");
    const QStringList awaited = awaitedIn(play);
    return awaited.isEmpty() ? tr("Everyone is ready.") : tr("Not ready yet: %1").arg(awaited.join(u", "));
}

void LobbyPage::showState(const NetPlay& play, const net::Opening* opening,
                          const std::optional<net::Loading>& loading)
{
    const std::optional<LevelSchema> level = play.level();
    const bool isLevelKnown = level && !(loading && loading->stage == net::Loading::Stage::Level);
    setHeading(isLevelKnown ? tr("%1: %2").arg(findKind(*level)->name.text(), withOwnTexts(*level).name())
                            : tr("Lobby"),
               loading ? describeLoading(*loading) : statusOf(play));
    if (level && level != m_shownLevel)
        showLevel(*level, play);
    showLoading(loading);
    if (opening && !loading && (!m_opening || m_opening->game != opening->game))
        showOpening(*opening);
    showInvitation(play);
    showMembers(play);
    showReadiness(play);

    const OptionSpec* option = play.formOption();
    m_form->setVisible(option != nullptr);

    if (option && m_form->count() == 0) {
        for (const ChoiceOption::Choice& choice : std::get<ChoiceOption>(option->type).choices)
            m_form->addItem(choice.label.text(), choice.value);
    }
    if (const int own = m_form->findData(play.members().value(play.ownIndex()).form);
        own != m_form->currentIndex())
        m_form->setCurrentIndex(own);
}

void LobbyPage::showReadiness(const NetPlay& play)
{
    m_isReady = play.members().value(play.ownIndex()).isReady;
    m_ready->setText(m_isReady ? tr("Not ready") : tr("I'm ready"));
    m_start->setText(awaitedIn(play).isEmpty() ? tr("Start game") : tr("Start anyway"));
}

void LobbyPage::showLevel(const LevelSchema& level, const NetPlay& play)
{
    m_shownLevel = level;
    m_form->clear();
    m_choices->showLevel(level, play.seats());
    m_picture->setFixedSize(lobbyPictureSize.width(), play.isHost() && isBattle(level)
                                                          ? lobbyBattlePictureHeight
                                                          : lobbyPictureSize.height());
    setScenery(level);
}

void LobbyPage::showOpening(const net::Opening& opening)
{
    m_opening = opening;
    const double ratio = devicePixelRatioF();
    QPixmap picture = QPixmap::fromImage(
        renderThumbnail(opening.setup.level, *opening.game, themes(), m_picture->size() * ratio));
    picture.setDevicePixelRatio(ratio);
    m_picture->setPixmap(picture);
}

void LobbyPage::showLoading(const std::optional<net::Loading>& loading)
{
    m_progress->setVisible(loading.has_value());
    // Without a maximum it sweeps to and fro, which a hidden one must not.
    m_progress->setMaximum(loading && loading->percent == 0 ? 0 : 100);
    if (!loading)
        return;
    m_progress->setValue(loading->percent);
    m_opening.reset();
    QPixmap blank(m_picture->size());
    blank.fill(colors::withAlpha(colors::night, 140));
    m_picture->setPixmap(blank);
}

void LobbyPage::showInvitation(const NetPlay& play)
{
    const QStringList addresses = play.addresses();
    const QString text = play.room().isEmpty() ? addresses.value(0)
                                               : tr("Room \"%1\" at %2").arg(play.room(), addresses.value(0));
    if (text != m_invitation->text())
        m_invitation->setText(text);
    m_otherAddresses->setText(tr("Or: %1").arg(addresses.mid(1, 3).join(u", ")));
    m_otherAddresses->setHidden(addresses.size() < 2);
}

void LobbyPage::showMembers(const NetPlay& play)
{
    qDeleteAll(std::exchange(m_rows, {}));
    const QList<net::Member> members = play.members();
    const Game* preview = m_opening ? m_opening->game.get() : nullptr;
    for (const net::Member& member : members)
        addMember(member, play, preview);
    for (const Standing& standing : preview ? preview->standings() : QList<Standing>()) {
        if (!standing.player && m_rows.size() < maxPlayers)
            addRow(standing.portrait, StandingCard::usualName(standing));
    }
}

QString LobbyPage::describeLink(const net::Member& member, const NetPlay& play)
{
    if (member.presence == net::Presence::Out)
        return tr("Out");
    if (member.presence == net::Presence::Stalled)
        return tr("Stalled");
    return member == play.members().first() ? tr("Host") : tr("%1 ms").arg(member.pingMs);
}

void LobbyPage::addMember(const net::Member& member, const NetPlay& play, const Game* preview)
{
    std::optional<Sprite> figure;
    QString form;
    if (preview && member.seat && *member.seat < preview->players())
        figure = preview->avatar(*member.seat);
    if (m_shownLevel && member.seat) {
        const GameKind& kind = *findKind(*m_shownLevel);
        if (const OptionSpec* option = kind.option(kind.seatOptions.value(*member.seat))) {
            for (const ChoiceOption::Choice& choice : std::get<ChoiceOption>(option->type).choices) {
                if (choice.value == member.form)
                    form = choice.label.text();
            }
        }
    }
    QHBoxLayout& row = addRow(figure, member.name);
    row.addWidget(plainLabel(member.seat ? form : tr("Sits out"), "muted"));
    if (member.isReady)
        row.addWidget(plainLabel(tr("Ready"), "done"));
    row.addWidget(plainLabel(describeLink(member, play), "keys"), 0, Qt::AlignVCenter);
}

QHBoxLayout& LobbyPage::addRow(const std::optional<Sprite>& figure, const QString& name)
{
    QLabel* portrait = plainLabel();
    portrait->setFixedSize(42, 42);
    if (figure && m_opening)
        portrait->setPixmap(portraitPixmap(m_opening->setup.level, themes(), *figure, 42));
    QLabel* label = plainLabel(name, "strong");
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(m_rows.emplace_back(new QWidget));
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(portrait);
    layout->addWidget(label, 1);
    m_list->addWidget(m_rows.last());
    return *layout;
}

} // namespace tilecade
