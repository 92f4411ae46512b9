#include "online/lobby_page.h"

#include "arcade/battle_menu.h"
#include "contract/registry.h"
#include "online/level_texts.h"
#include "online/loading_text.h"
#include "play/pictures.h"
#include "play/standing_card.h"
#include "render/level_picture.h"
#include "ui/colors.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace tilecade {

constexpr QSize lobbyPictureSize(360, 270);

LobbyPage::LobbyPage(ThemeLibrary& themes)
    : CardPage(themes), m_levels(new QComboBox), m_picture(plainLabel()), m_progress(new QProgressBar),
      m_invitation(plainLabel({}, "hud")), m_otherAddresses(plainLabel({}, "muted")), m_list(new QVBoxLayout),
      m_form(new QComboBox), m_formLabel(plainLabel(tr("Your form"))), m_bots(new QComboBox),
      m_botsLabel(plainLabel(tr("Bots in free places"))),
      m_start(addButton("startOnline", tr("Start game"), "primary"))
{
    m_levels->setObjectName("lobbyLevel");
    m_levels->setAccessibleName(tr("Level"));
    m_levels->setFixedWidth(lobbyPictureSize.width());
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
    m_form->setObjectName("ownForm");
    m_formLabel->setBuddy(m_form);
    m_bots->setObjectName("lobbyBots");
    m_botsLabel->setBuddy(m_bots);
    nameWayOut(tr("Leave"));
    m_list->setSpacing(2);
    QPushButton* copy = iconButton("duplicate", tr("Copy"));

    auto* left = new QVBoxLayout;
    left->addWidget(m_levels);
    left->addWidget(m_picture);
    left->addStretch();
    auto* invitation = new QHBoxLayout;
    invitation->addWidget(m_invitation, 1);
    invitation->addWidget(copy);
    auto* form = new QHBoxLayout;
    form->addWidget(m_formLabel);
    form->addWidget(m_form, 1);
    form->addWidget(m_botsLabel);
    form->addWidget(m_bots, 1);
    auto* right = new QVBoxLayout;
    right->addWidget(plainLabel(tr("Pass this on to the others"), "muted"));
    right->addLayout(invitation);
    right->addWidget(m_otherAddresses);
    right->addSpacing(6);
    right->addLayout(m_list);
    right->addStretch(1);
    right->addLayout(form);
    left->setSpacing(10);
    right->setSpacing(4);
    columns().addLayout(left);
    columns().addLayout(right, 1);

    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_invitation->text()); });
    connect(m_levels, &QComboBox::activated, this, &LobbyPage::levelChosen);
    connect(m_form, &QComboBox::activated, this,
            [this] { emit formChosen(m_form->currentData().toString()); });
    connect(m_bots, &QComboBox::activated, this, &LobbyPage::botsChosen);
    connect(m_start, &QPushButton::clicked, this, &LobbyPage::startRequested);
}

void LobbyPage::open(const NetPlay& play)
{
    m_opening.reset();
    m_picture->clear();
    m_start->setVisible(play.isHost());
    play.isHost() ? m_start->setFocus() : m_form->setFocus();
}

void LobbyPage::offerLevels(const QStringList& titles, int chosen)
{
    m_levels->clear();
    m_levels->addItems(titles);
    m_levels->setCurrentIndex(chosen);
    m_levels->setHidden(titles.size() < 2);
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
        return tr("Waiting for the host to start.");
    return play.members().size() < 2 ? tr("Waiting for others to join.") : tr("Start when everyone is in.");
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
        showLevel(*level);
    showLoading(loading);
    if (opening && !loading && (!m_opening || m_opening->game != opening->game))
        showOpening(*opening);
    showInvitation(play);
    showMembers(play);
    offerBots(play);

    const OptionSpec* option = play.formOption();
    m_form->setVisible(option != nullptr);
    m_formLabel->setVisible(option != nullptr);
    if (option && m_form->count() == 0) {
        for (const ChoiceOption::Choice& choice : std::get<ChoiceOption>(option->type).choices)
            m_form->addItem(choice.label.text(), choice.value);
    }
    if (const int own = m_form->findData(play.members().value(play.ownIndex()).form);
        own != m_form->currentIndex())
        m_form->setCurrentIndex(own);
}

void LobbyPage::offerBots(const NetPlay& play)
{
    const bool isOffered = play.isHost() && m_shownLevel && BattleMenu::isBattle(*m_shownLevel);
    m_bots->setVisible(isOffered);
    m_botsLabel->setVisible(isOffered);
    if (!isOffered || m_bots->count() > 0)
        return;
    for (int count = 0; count < seatsOf(*m_shownLevel); ++count)
        m_bots->addItem(count == 0 ? tr("None") : tr("Up to %1").arg(count));
    m_bots->setCurrentIndex(std::min(optionValue(*m_shownLevel, u"bots").toInt(), m_bots->count() - 1));
}

void LobbyPage::showLevel(const LevelSchema& level)
{
    m_shownLevel = level;
    m_form->clear();
    m_bots->clear();
    setScenery(level);
}

void LobbyPage::showOpening(const net::Opening& opening)
{
    m_opening = opening;
    const double ratio = devicePixelRatioF();
    QPixmap picture = QPixmap::fromImage(
        renderThumbnail(opening.setup.level, *opening.game, themes(), lobbyPictureSize * ratio));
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
    QPixmap blank(lobbyPictureSize);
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

void LobbyPage::addMember(const net::Member& member, const NetPlay& play, const Game* preview)
{
    std::optional<Sprite> figure;
    QString form;
    if (preview && member.seat && *member.seat < preview->players())
        figure = preview->avatar(*member.seat);
    if (m_shownLevel && member.seat) {
        const GameKind& kind = *findKind(*m_shownLevel);
        if (const OptionSpec* option = kind.option(kind.seatOptions.value(*member.seat))) {
            for (const ChoiceOption::Choice& choice : std::get<ChoiceOption>(option->type).choices)
                form = choice.value == member.form ? choice.label.text() : form;
        }
    }
    const QString link = member.presence == net::Presence::Out       ? tr("Out")
                         : member.presence == net::Presence::Stalled ? tr("Stalled")
                         : member == play.members().first()          ? tr("Host")
                                                                     : tr("%1 ms").arg(member.pingMs);

    QHBoxLayout& row = addRow(figure, member.name);

    row.addWidget(plainLabel(member.seat ? form : tr("Sits out"), "muted"));
    row.addWidget(plainLabel(link, "keys"), 0, Qt::AlignVCenter);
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
