#include "share/share_dialog.h"

#include "schema/file_io.h"
#include "share/card_picture.h"
#include "share/card_view.h"
#include "sharing/code_format.h"
#include "sharing/maker_runs.h"
#include "sharing/pack_formats.h"
#include "sharing/page_format.h"
#include "ui/progress_wait.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QToolButton>
#include <QUrl>

namespace tilecade {
namespace {

constexpr int shareCardWidth = 480;
constexpr int wayWidth = 400;
constexpr const char* shareFolderKey = "share/folder";

} // namespace

ShareDialog::ShareDialog(const Subject& subject, ThemeLibrary& themes, QSettings& settings, QWidget* parent)
    : QDialog(parent), m_subject(subject), m_themes(&themes), m_settings(&settings),
      m_verdicts(subject.pack, subject.index), m_lastFile(subject.path), m_card(new CardView(shareCardWidth)),
      m_withRuns(new QCheckBox), m_verdictIcon(plainLabel()), m_verdict(plainLabel({}, "strong")),
      m_verdictDetail(plainLabel({}, "muted")), m_status(plainLabel()),
      m_showFile(iconButton("open", tr("Show in Folder")))
{
    setWindowTitle(tr("Share"));
    m_status->setObjectName("shareStatus");
    m_status->setWordWrap(true);
    m_status->setMinimumHeight(3 * fontMetrics().height());
    m_showFile->setObjectName("showFile");
    m_showFile->setEnabled(!m_lastFile.isEmpty());
    connect(m_showFile, &QPushButton::clicked, this, [this] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_lastFile).absolutePath())))
            report(tr("No file manager answered. The file is %1").arg(QDir::toNativeSeparators(m_lastFile)),
                   false);
    });
    QPushButton* close = iconButton({}, tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    columns->addLayout(createSummary());
    columns->addLayout(createWays());
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    bottom->addWidget(m_showFile, 0, Qt::AlignBottom);
    bottom->addWidget(close, 0, Qt::AlignBottom);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(22, 20, 22, 18);
    layout->addLayout(columns, 1);
    layout->addLayout(bottom);
    findChild<QPushButton*>("copyCode")->setFocus();

    connect(&m_verdicts, &ShareVerdicts::answered, this, [this] {
        const std::optional<Difficulty> known = m_verdicts.answers().value(m_subject.index).difficulty;
        if (std::exchange(m_difficulty, known) != known)
            m_card->setCard(card());
        showVerdict();
    });
    refresh();
}

QLayout* ShareDialog::createSummary()
{
    m_verdict->setObjectName("shareVerdict");
    m_verdictDetail->setObjectName("shareVerdictDetail");
    m_verdictDetail->setWordWrap(true);
    m_verdictDetail->setAlignment(Qt::AlignTop);
    m_verdictDetail->setFixedHeight(3 * fontMetrics().height());
    m_withRuns->setObjectName("withRuns");
    m_withRuns->setChecked(true);
    connect(m_withRuns, &QCheckBox::clicked, this, &ShareDialog::refresh);
    auto* verdict = new QGridLayout;
    verdict->setVerticalSpacing(0);
    verdict->setColumnStretch(1, 1);
    verdict->addWidget(m_verdictIcon, 0, 0, 2, 1, Qt::AlignTop);
    verdict->addWidget(m_verdict, 0, 1);
    verdict->addWidget(m_verdictDetail, 1, 1);
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(m_card);
    column->addLayout(verdict);
    column->addWidget(m_withRuns);
    column->addStretch();
    return column;
}

QLayout* ShareDialog::createScope()
{
    const auto count = static_cast<int>(m_subject.pack.levels.size());
    auto* row = new QHBoxLayout;
    for (const bool isWhole : {false, true}) {
        auto* button = new QToolButton;
        button->setObjectName(isWhole ? "wholePack" : "oneLevel");
        button->setText(isWhole ? tr("All %n level(s)", nullptr, count) : tr("This level"));
        button->setProperty("role", "framed");
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(!isWhole);
        button->setEnabled(count > 1 || !isWhole);
        connect(button, &QToolButton::clicked, this, &ShareDialog::refresh);
        row->addWidget(button);
        m_wholePack = button;
    }
    return row;
}

QPushButton* ShareDialog::createWay(const char* name, const QString& icon, const QString& title,
                                    const QString& text)
{
    QPushButton* button = iconButton({}, {}, "way");
    button->setObjectName(name);
    button->setAccessibleName(title);
    button->setAccessibleDescription(text);
    button->setMinimumSize(wayWidth, 74);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    QLabel* picture = plainLabel();
    picture->setPixmap(namedIcon(icon).pixmap(QSize(34, 34), devicePixelRatioF()));
    QLabel* explanation = plainLabel(text, "muted");
    explanation->setWordWrap(true);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addStretch();
    words->addWidget(plainLabel(title, "strong"));
    words->addWidget(explanation);
    words->addStretch();
    auto* row = new QHBoxLayout(button);
    row->setContentsMargins(16, 4, 12, 4);
    row->setSpacing(16);
    row->addWidget(picture);
    row->addLayout(words, 1);
    return button;
}

QLayout* ShareDialog::createWays()
{
    QPushButton* code =
        createWay("copyCode", "code", tr("Copy as Code"),
                  tr("Paste it into a chat. Your friend copies it and presses Ctrl+V in Tilecade."));
    QPushButton* picture = createWay("saveCard", "picture", tr("Save as Picture…"),
                                     tr("This card, with the game inside. Dropped on Tilecade, it plays."));
    m_page = createWay("exportPage", "web", tr("Export a Web Page…"),
                       tr("One file that plays in any browser, also on a phone. For the platformer."));
    QPushButton* map = createWay("exportMap", "grid", tr("Export a Tiled Map…"),
                                 tr("This level, to edit in Tiled and open here again."));
    connect(code, &QPushButton::clicked, this, &ShareDialog::copyCode);
    connect(picture, &QPushButton::clicked, this,
            [this] { exportAs("png", tr("Pictures (*.png)"), isWholePack()); });
    connect(m_page, &QPushButton::clicked, this,
            [this] { exportAs("html", tr("Web pages (*.html)"), isWholePack()); });
    connect(map, &QPushButton::clicked, this,
            [this] { exportAs("tmx", tr("Tiled maps (*.tmx *.tmj)"), false); });
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addLayout(createScope());
    for (QPushButton* way : {code, picture, m_page, map})
        column->addWidget(way);
    return column;
}

bool ShareDialog::isWholePack() const
{
    return m_wholePack->isChecked();
}

SharedPack ShareDialog::chosen(bool isWhole) const
{
    SharedPack pack = isWhole ? m_subject.pack : m_subject.pack.only(m_subject.index);
    if (!m_withRuns->isChecked())
        pack.runs.clear();
    return pack;
}

QString ShareDialog::nameOf(const SharedPack& pack) const
{
    if (!pack.title().isEmpty())
        return pack.title();
    return pack.levels.size() < m_subject.pack.levels.size() || m_subject.name.isEmpty()
               ? pack.levels.first().title(m_subject.index)
               : m_subject.name;
}

QImage ShareDialog::card() const
{
    const SharedPack pack = chosen(isWholePack());
    return isWholePack() ? renderCard(pack, m_subject.index, nameOf(pack), std::nullopt, *m_themes)
                         : renderCard(pack, 0, nameOf(pack), m_difficulty, *m_themes);
}

void ShareDialog::refresh()
{
    if (isWholePack())
        m_verdicts.includeAllLevels();
    const SharedPack pack = isWholePack() ? m_subject.pack : m_subject.pack.only(m_subject.index);
    if (m_withRuns->isEnabled() == pack.runs.isEmpty()) // It is ticked whenever there is something to tick.
        m_withRuns->setChecked(!pack.runs.isEmpty());
    m_withRuns->setEnabled(!pack.runs.isEmpty());
    if (pack.runs.isEmpty())
        m_withRuns->setText(tr("Win it yourself, and your run can go along as a ghost"));
    else if (m_subject.hasOthersRuns)
        m_withRuns->setText(tr("Include the maker's winning run"));
    else if (isWholePack())
        m_withRuns->setText(
            tr("Include my %n winning run(s), to race against", nullptr, static_cast<int>(pack.runs.size())));
    else
        m_withRuns->setText(
            tr("Include my winning run of %1, to race against").arg(formatSeconds(pack.runs[0].ticks())));
    m_page->setEnabled(std::ranges::any_of(pack.levels, PageFormat::canPlay));
    m_card->setCard(card());
    showVerdict();
}

void ShareDialog::setVerdict(const QString& icon, const QString& headline, const QString& detail)
{
    m_verdictIcon->setPixmap(namedIcon(icon).pixmap(QSize(30, 30), devicePixelRatioF()));
    m_verdict->setText(headline);
    m_verdictDetail->setText(detail);
}

void ShareDialog::showVerdict()
{
    const auto answer = m_verdicts.answers().find(m_subject.index);
    if (isWholePack())
        showPackVerdict();
    else if (answer == m_verdicts.answers().end())
        setVerdict("pending", tr("Checking…"), tr("Looking for a way to win"));
    else if (answer->isEndless)
        setVerdict("endless", tr("Endless"), tr("It is played for points, so there is nothing to prove."));
    else if (answer->verdict == Verdict::Winnable)
        setVerdict("winnable", tr("Can be won"), tr("A run has won it, so your friend can too."));
    else if (answer->verdict == Verdict::Unwinnable)
        setVerdict("error", tr("Cannot be won"), answer->reason);
    else
        setVerdict("warning", tr("Not proven"),
                   tr("Nobody has won this level yet, and it may be impossible. Win it once to be sure."));
}

void ShareDialog::showPackVerdict()
{
    constexpr int mostNamed = 6;
    const Pack& levels = m_subject.pack.levels;
    QStringList doubtful;
    for (const ShareVerdicts::Answer& answer : m_verdicts.answers()) {
        if (!answer.isFine())
            doubtful.append(levels[answer.index].title(answer.index).left(30));
    }
    const qsizetype checked = m_verdicts.answers().size();
    const QString progress =
        checked < levels.size() ? tr("%1 of %2 checked").arg(checked).arg(levels.size()) : QString();
    if (!doubtful.isEmpty()) {
        setVerdict("warning", tr("%n level(s) not proven", nullptr, static_cast<int>(doubtful.size())),
                   doubtful.mid(0, mostNamed).join(u", ") + (doubtful.size() > mostNamed ? ", …\n" : "\n") +
                       progress);
    } else if (!progress.isEmpty()) {
        setVerdict("pending", tr("Checking…"), progress);
    } else {
        setVerdict("winnable", tr("Every level can be won"), {});
    }
}

void ShareDialog::report(const QString& text, bool isFine)
{
    m_status->setText(text);
    setRole(*m_status, isFine ? "done" : "failed");
}

void ShareDialog::copyCode()
{
    const Result<QByteArray> code = resultWithProgress(
        *this, tr("Making the code…"), [pack = chosen(isWholePack())] { return CodeFormat::encode(pack); });
    if (!code) {
        report(code.error(), false);
        return;
    }
    QGuiApplication::clipboard()->setText(QString::fromLatin1(*code));
    const auto length = static_cast<int>(code->size());
    report(length <= CodeFormat::chatLength
               ? tr("Copied. With %Ln character(s), it fits in a chat message.", nullptr, length)
               : tr("Copied. With %Ln character(s), it is too long for some chats; a picture fits anywhere.",
                    nullptr, length),
           true);
}

void ShareDialog::exportAs(const QString& suffix, const QString& filter, bool isWhole)
{
    const SharedPack pack = chosen(isWhole);
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    QDir folder(m_settings->value(shareFolderKey, documents).toString());
    if (!folder.exists())
        folder = QDir::home();
    const QString path = askForFileToSave(this, folder.filePath(fileNameFor(nameOf(pack), suffix)), filter);
    if (path.isEmpty())
        return;
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_subject.path) &&
        askUser(this,
                tr("These levels came from %1. Anything else in that file will be lost.")
                    .arg(QFileInfo(path).fileName()),
                {tr("&Overwrite"), tr("Cancel")}, 1) != 0)
        return;
    const Result<QStringList> notes =
        resultWithProgress(*this, tr("Saving %1…").arg(QFileInfo(path).fileName()),
                           [request = ExportRequest{pack, path, card()}] { return exportPack(request); });
    if (!notes) {
        report(notes.error(), false);
        return;
    }
    m_lastFile = path;
    m_showFile->setEnabled(true);
    m_settings->setValue(shareFolderKey, QFileInfo(path).absolutePath());
    report((QStringList{tr("Saved %1").arg(QDir::toNativeSeparators(path))} + *notes).join(u'\n'), true);
}

} // namespace tilecade
