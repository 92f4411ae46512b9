#include "contract/pack_reader.h"
#include "home/level_cards.h"
#include "schema/pack_writer.h"
#include "sharing/code_format.h"
#include "sharing/pack_formats.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/odd_packs.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>

using namespace tilecade;
using namespace tilecade::test;

/// Sending and receiving, in the real window.
class ShareDialogTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;

    static QString labelIn(const QDialog& dialog, const char* name)
    {
        return dialog.findChild<QLabel*>(name)->text();
    }
    static void press(const QDialog& dialog, const char* name)
    {
        dialog.findChild<QAbstractButton*>(name)->click();
    }
    static OpenedPack clipboardPack()
    {
        return CodeFormat::decode(QGuiApplication::clipboard()->text().toUtf8());
    }
    static void copy(const QByteArray& text)
    {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
    }
    static void winAtOnce(const AppDriver& app)
    {
        app.keyDown(Qt::Key_Right);
        app.keyDown(Qt::Key_Up);
        QVERIFY(app.playUntil([&] { return app.game().session()->game().status() == Status::Won; }));
        app.keyUp(Qt::Key_Up);
        app.keyUp(Qt::Key_Right);
    }
    static LevelSchema stroll() { return levelOf({"xxxxxx", "      ", "@    o", "xxxxxx"}); }

    const SharedPack m_hop = hopWithRun();

private slots:
    void aPastedCodeIsShownRacedAndKept()
    {
        AppDriver app;
        app.launch();
        copy("Try this: " + CodeFormat::codeOf(m_hop) + " :)");
        app.expectDialog([](QDialog& dialog) {
            QCOMPARE(labelIn(dialog, "invitationTitle"), "Hop");
            COMPARE_CONTAINS(labelIn(dialog, "invitationDetails"), "By Ada");
            COMPARE_CONTAINS(labelIn(dialog, "invitationChallenge"), "Cleared by its maker in 1.");
            press(dialog, "playOnly");
        });
        app.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.page(), "GameScreen");
        QVERIFY(app.playUntil([&] {
            const Game* ghost = app.game().session()->ghost();
            return ghost && ghost->avatar(0).box.x() > 3;
        }));
        QVERIFY(Library(app.folders().levels()).userPaths().isEmpty());

        app.key(Qt::Key_Escape);
        app.clickButton("leave");
        app.trigger("keepChosen");
        const QStringList kept = Library(app.folders().levels()).userPaths();
        QCOMPARE(kept.size(), 1);
        QVERIFY(Library::read(kept.first()).makerRuns == m_hop.runs);
        QVERIFY(!app.find<QAction>("keepChosen").isVisible());
    }

    void aPasteThatIsNoCodeSaysSo()
    {
        AppDriver app;
        app.launch();
        for (const auto& [text, cause] : {std::pair(QByteArray("hello"), "There is no level here"),
                                          {CodeFormat::codeOf(m_hop).chopped(9), "cut short"}}) {
            copy(text);
            app.answer(cause, "OK");
            app.key(Qt::Key_V, Qt::ControlModifier);
            QCOMPARE(app.page(), "HomeScreen");
        }
    }

    void aCardPlaysWhenItIsDropped()
    {
        AppDriver app;
        app.launch();
        ExportRequest request{m_hop, app.path("card.png"), QImage(8, 8, QImage::Format_RGB32)};
        request.picture.fill(Qt::red);
        QVERIFY(exportPack(request));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(request.path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        app.expectDialog([](QDialog& dialog) { press(dialog, "keepAndPlay"); });
        QCoreApplication::sendEvent(&app.window(), &enter);
        QCoreApplication::sendEvent(&app.window(), &drop);
        QTRY_COMPARE(app.page(), "GameScreen");
        QVERIFY(QFile::exists(app.folders().levels() + "/Hop.txt"));
    }

    void theEditorSharesWithTheAuthorsWinOrWithout()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {stroll(), levelOf({" x ", " x ", "@xo", "xxx"})});
        app.trigger("testPlay");
        winAtOnce(app);
        app.key(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(app.folders().wins()).entryList({"*.replay"}).isEmpty(), patienceMs);
        app.expectDialog([](QDialog& dialog) {
            QTRY_COMPARE_WITH_TIMEOUT(labelIn(dialog, "shareVerdict"), "Can be won", patienceMs);
            press(dialog, "copyCode");
            COMPARE_CONTAINS(labelIn(dialog, "shareStatus"), "fits in a chat message");
            QVERIFY(clipboardPack().levels == Pack{stroll()} && clipboardPack().runs.size() == 1);
            press(dialog, "withRuns");
            press(dialog, "wholePack");
            QTRY_COMPARE_WITH_TIMEOUT(labelIn(dialog, "shareVerdict"), "1 level not proven", patienceMs);
            COMPARE_CONTAINS(labelIn(dialog, "shareVerdictDetail"), "Level 2");
            press(dialog, "copyCode");
            QVERIFY(clipboardPack().levels.size() == 2 && clipboardPack().runs.isEmpty());
        });
        app.trigger("share");
    }

    void theResultsShareEachKindOfFile()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Play, {stroll()});
        winAtOnce(app);
        app.playUntil([&] { return app.page() == "VictoryScreen"; });
        for (const auto& [way, name] :
             {std::pair("saveCard", "a.png"), {"exportPage", "a.html"}, {"exportMap", "a.tmj"}}) {
            // The driver closes a dialog when its handler returns, so the file dialog is answered from here.
            app.expectDialog([&app, button = way, path = app.path(name)](QDialog& dialog) {
                QTimer answer;
                connect(&answer, &QTimer::timeout, [&] {
                    if (auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
                        field && field->isVisible()) {
                        field->setText(path);
                        qobject_cast<QDialog*>(field->window())->accept();
                    }
                });
                answer.start(5);
                press(dialog, button);
                COMPARE_CONTAINS(labelIn(dialog, "shareStatus"), "Saved " + path);
                QCOMPARE(app.page(), "VictoryScreen");
            });
            app.clickButton("shareVictory");
            QVERIFY(openPackFile(app.path(name))->levels == Pack{stroll()});
        }
        QCOMPARE(openPackFile(app.path("a.png"))->runs.size(), 1);
    }

    void theEditorPastesACodeAsLevels()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {stroll()});
        copy(CodeFormat::codeOf(m_hop));
        app.trigger("paste");
        QVERIFY(app.document().pack() == Pack{stroll()} + m_hop.levels);
        app.document().undoStack().undo();
        QVERIFY(!app.document().isModified());
    }

    void aTitleIsTypedSavedRecoveredAndListed()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {stroll()});
        app.expectDialog([](QDialog& dialog) {
            QVERIFY(dialog.findChild<QLabel*>("bareListNote")->isHidden());
            dialog.findChild<QLineEdit*>("title")->setText("<b>Walks");
            dialog.findChild<QLineEdit*>("author")->setText("Bo");
            QVERIFY(!dialog.findChild<QLabel*>("bareListNote")->isHidden());
            dialog.accept();
        });
        app.trigger("packHeader");
        app.editor().autosave().flush();
        app.answer("unsaved work", "Recover");
        app.launch();
        app.trigger("save");
        QCOMPARE(readPackFile(app.path("pack.json"))->header.title(), "<b>Walks");
        app.trigger("home");
        QCOMPARE(app.find<LevelCards>().pack().title, "<b>Walks");
        COMPARE_CONTAINS(app.label("packSummary"), "By Bo");
    }

    void aMapsOwnTilesAreMappedByTheirPictures()
    {
        AppDriver app;
        QVERIFY(exportPack({{{levelOf({"       ", "@o     ", "x!=|v12"})}}, app.path("map.tmx")}));
        putFile(app.path("map.tmx"), bytesOf(app.path("map.tmx")).replace("\"symbol\"", "\"kind\""));
        app.expectSymbolMap([](QDialog& dialog) {
            QVERIFY(std::ranges::count_if(dialog.findChildren<QLabel*>(), [](const QLabel* label) {
                        return label->pixmap().height() == 32;
                    }) == 9);
            for (const auto& [name, symbol] :
                 {std::pair("otherSymbols", 'x'), {"symbol a", '@'}, {"symbol d", 'o'}}) {
                auto* choice = dialog.findChild<QComboBox*>(name);
                choice->setCurrentIndex(choice->findData(static_cast<uint>(symbol)));
            }
            dialog.accept();
        });
        app.launch({WindowRequest::Screen::Edit, app.path("map.tmx")});
        QCOMPARE(app.rows(), QStringList({"       ", "@o     ", "xxxxxxx"}));
    }
};

TILECADE_SUITE(ShareDialogTest)
#include "share_dialog_test.moc"
