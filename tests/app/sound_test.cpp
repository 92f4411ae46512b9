#include "contract/registry.h"
#include "schema/pack_writer.h"
#include "shell/window_sounds.h"
#include "sound/event_sounds.h"
#include "sound/mixer.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QDialog>
#include <QLoggingCategory>
#include <QMutex>
#include <QProcess>
#include <QScopeGuard>
#include <QSlider>

#include <atomic>
#include <set>

using namespace tilecade;
using namespace tilecade::test;

namespace {

using Samples = std::vector<qint16>;

/// What went to a device that takes samples as fast as they come.
struct Tape {
    std::atomic<bool> isLoaded = false;
    std::atomic<bool> isBroken = false;
    std::atomic<bool> isMissing = false;
    std::atomic<int> refusals = 0;
    std::atomic<int> openings = 0;
    std::atomic<int> closings = 0;
    QMutex mutex;
    Samples samples;

    bool hasPlayed(int streams) const { return openings == streams && closings == streams; }
    Samples take()
    {
        const QMutexLocker lock(&mutex);
        return std::exchange(samples, {});
    }
};

class TapeOutput : public AudioOutput {
public:
    explicit TapeOutput(Tape& tape) : m_tape(&tape) { tape.isLoaded = true; }

    bool open() override
    {
        const bool opens = !m_tape->isMissing;
        ++(opens ? m_tape->openings : m_tape->refusals);
        return opens;
    }
    std::optional<qsizetype> room() const override
    {
        return m_tape->isBroken ? std::nullopt : std::optional<qsizetype>(samplesPerSecond / 4);
    }
    void write(std::span<const qint16> samples) override
    {
        const QMutexLocker lock(&m_tape->mutex);
        m_tape->samples.insert(m_tape->samples.end(), samples.begin(), samples.end());
    }
    void close() override { ++m_tape->closings; }

private:
    Tape* m_tape;
};

SoundEffects::OutputFactory onto(Tape& tape)
{
    return [&tape] { return std::make_unique<TapeOutput>(tape); };
}

Samples mixOf(const QList<Sound>& sounds, int volume)
{
    Mixer mixer;
    mixer.setVolume(volume);
    for (const Sound sound : sounds)
        mixer.start(sound);
    Samples samples(2 * samplesPerSecond);
    mixer.render(samples);
    return samples;
}

int peakOf(const Samples& samples)
{
    int peak = 0;
    for (const int sample : samples)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

bool isRecordingOf(Samples samples, Sound sound, int volume)
{
    samples.resize(2 * samplesPerSecond);
    return samples == mixOf({sound}, volume);
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

private slots:
    void everySoundIsDistinctAudibleAndWithoutClicks()
    {
        std::set<Clip> clips;
        for (int index = 0; index < soundCount; ++index) {
            const Clip clip = synthesise(recipeOf(static_cast<Sound>(index)));
            const QByteArray which = "Sound " + QByteArray::number(index);
            QVERIFY2(clip.size() > samplesPerSecond / 20 && clip.size() < 2 * samplesPerSecond, which);
            const auto [lowest, highest] = std::ranges::minmax(clip);
            QVERIFY2(highest > 0.1 && highest < 0.9 && lowest > -0.9, which);
            QVERIFY2(std::abs(clip.front()) < 0.001 && std::abs(clip.back()) < 0.001, which);
            const auto isJump = [](float before, float after) { return std::abs(after - before) > 0.2; };
            QVERIFY2(std::ranges::adjacent_find(clip, isJump) == clip.end(), which);
            QVERIFY2(clips.insert(clip).second, which);
        }
    }

    void whatHappensInEveryGameIsHeardAndToldApart()
    {
        QMap<QString, std::map<Sound, EventType>> heard;
        Random random(1);
        QList<Pack> packs{builtInPack("adventure"), builtInPack("bomber"), builtInPack("blocks"),
                          builtInPack("snake"), packAt(campaignFiles().first())};
        for (const Pack& pack : packs) {
            for (const LevelSchema& level : pack) {
                const Result<std::unique_ptr<Game>> game = startGame(level);
                QVERIFY(game);
                Inputs inputs;
                while (!(*game)->isFinished() && (*game)->tick() < 2000) {
                    if ((*game)->tick() % 10 == 0)
                        inputs.front() = Buttons::fromInt(random.below(32));
                    (*game)->step(inputs);
                    for (const Event& event : (*game)->events()) {
                        const std::optional<Sound> sound = soundOf(level.game(), event);
                        QCOMPARE(!sound, event.type == EventType::Pickup && event.player == nobody);
                        if (sound)
                            QCOMPARE(heard[level.game()].emplace(*sound, event.type).first->second,
                                     event.type);
                    }
                }
            }
        }
        QCOMPARE(heard.size(), packs.size());
        QVERIFY(heard["platformer"].contains(Sound::Jump) && heard["adventure"].contains(Sound::Spring));
        QVERIFY(heard["bomber"].contains(Sound::Blast) && heard["blocks"].contains(Sound::Knock));
        QVERIFY(heard["snake"].contains(Sound::Bump));
    }

    /// With TILECADE_MUSIC_FOLDER set, each piece is written there as raw samples, past its end.
    void everyPieceOfMusicLoopsWithoutClippingOrAClick()
    {
        for (const Score& score : allScores()) {
            const size_t loop = Sequencer(score).samplesInLoop();
            Mixer mixer;
            mixer.setMusic(&score, 100);
            Samples samples(loop + 2 * samplesPerSecond);
            mixer.render(samples);
            if (const QString folder = qEnvironmentVariable("TILECADE_MUSIC_FOLDER"); !folder.isEmpty()) {
                putFile(folder + u'/' + QString(score.name).replace(u'/', u'-') + ".raw",
                        {reinterpret_cast<const char*>(samples.data()), 2 * std::ssize(samples)});
            }
            const auto largestStep = [&](size_t first, size_t end) {
                int largest = 0;
                for (size_t index = first; index < end; ++index)
                    largest = std::max(largest, std::abs(samples[index] - samples[index - 1]));
                return largest;
            };
            QVERIFY2(loop > size_t{40} * samplesPerSecond && peakOf(samples) > 8000 &&
                         peakOf(samples) < 26'000,
                     score.name);
            QVERIFY2(largestStep(loop - 2, loop + 3) <= largestStep(loop - samplesPerSecond / 10, loop - 2),
                     score.name);
            QVERIFY2(peakOf({samples.begin() + static_cast<qsizetype>(loop), samples.end()}) > 4000,
                     score.name);
        }
    }

    void everyWorldAndGameHasItsOwnMusic()
    {
        std::set<const Score*> heard{&menuScore()};
        for (const BuiltInPack& pack : builtInPacks()) {
            for (const LevelSchema& level : packAt(pack.path))
                QVERIFY2(*heard.insert(&scoreFor(level)).first != &menuScore(), qPrintable(level.name()));
        }
        QCOMPARE(heard.size(), allScores().size());
    }

    void musicPlaysOnTheMenuAndItsStreamClosesInTheEditor()
    {
        AppDriver app;
        app.actAsNewUser();
        app.launch();
        Tape tape;
        const WindowSounds sounds(app.window(), onto(tape));
        QVERIFY(!tape.isLoaded);
        int peak = 0;
        QTRY_VERIFY((peak = std::max(peak, peakOf(tape.take()))) > 1000);
        app.clickButton("editor");
        QTRY_VERIFY(tape.hasPlayed(1));
    }

    void soundsOverlapButOneIsNotStacked()
    {
        QVERIFY(mixOf({Sound::Clear, Sound::Clear, Sound::Clear}, 100) == mixOf({Sound::Clear}, 100));
        QVERIFY(mixOf({Sound::Clear, Sound::Knock}, 100) != mixOf({Sound::Clear}, 100));
        QVERIFY(peakOf(mixOf({Sound::Clear}, 30)) < peakOf(mixOf({Sound::Clear}, 100)) / 3);
    }

    void aGameIsHeardAndTheStreamClosesAfterwards()
    {
        AppDriver app;
        app.launch(Screen::Home, {levelOf({"", "", "", "", "@        o", "xxxxxxxxxx"})});
        Tape tape;
        const WindowSounds sounds(app.window(), onto(tape));
        QTest::qWait(50);
        QVERIFY(!tape.isLoaded);
        app.key(Qt::Key_Return);
        QVERIFY(app.playUntil([&] { return app.game().session()->game().tick() > 30; }));
        QTRY_VERIFY(tape.isLoaded);
        QTest::qWait(50);
        QTRY_VERIFY(tape.hasPlayed(tape.openings));
        tape.take();
        const int before = tape.openings;
        app.key(Qt::Key_Up);
        app.game().step();
        app.key(Qt::Key_Escape);
        QTRY_VERIFY(tape.hasPlayed(before + 1));
        QVERIFY(isRecordingOf(tape.take(), Sound::Jump, 70));
    }

    void theVolumePlaysASampleAndMuteSilencesEverything()
    {
        AppDriver app;
        app.launch();
        Tape tape;
        const WindowSounds sounds(app.window(), onto(tape));
        const auto changeSettings = [&](const std::function<void(QDialog&)>& change) {
            app.expectDialog(change);
            app.trigger("settings");
            QTRY_VERIFY(app.dialogsAreDone());
        };
        changeSettings([](QDialog& dialog) { dialog.findChild<QSlider*>("volume")->setValue(40); });
        QTRY_VERIFY(tape.hasPlayed(1));
        QVERIFY(isRecordingOf(tape.take(), Sound::Coin, 40));

        changeSettings([](QDialog& dialog) { dialog.findChild<QCheckBox*>("muted")->click(); });
        emit app.window().eventsHappened("bomber", std::array{Event{EventType::Blast, {}}});
        emit app.window().achievementEarned();
        changeSettings([](QDialog& dialog) { dialog.findChild<QCheckBox*>("muted")->click(); });
        QTRY_VERIFY(tape.hasPlayed(2));
        QVERIFY(isRecordingOf(tape.take(), Sound::Coin, 40));
    }

    void anAchievementChimesAlsoAfterTheDeviceBroke()
    {
        AppDriver app;
        app.launch();
        Tape tape;
        const WindowSounds sounds(app.window(), onto(tape));
        tape.isBroken = true;
        emit app.window().eventsHappened("bomber", std::array{Event{EventType::Blast, {}}});
        QTRY_VERIFY(tape.hasPlayed(1));
        tape.isBroken = false;
        emit app.window().achievementEarned();
        QTRY_VERIFY(tape.hasPlayed(2));
        QVERIFY(isRecordingOf(tape.take(), Sound::Achievement, 70));
    }

    void aDeviceThatIsMissingIsTriedAgainButNotForEverySound()
    {
        AppDriver app;
        app.launch();
        Tape tape;
        tape.isMissing = true;
        const WindowSounds sounds(app.window(), onto(tape));
        const auto chime = [&] {
            emit app.window().achievementEarned();
            return tape.openings > 0;
        };
        for (int count = 0; count < 100; ++count)
            chime();
        QTRY_VERIFY(tape.refusals > 0);
        QTest::qWait(100);
        QVERIFY(tape.refusals < 10);
        tape.isMissing = false;
        QTRY_VERIFY(chime());
    }

    void ffmpegsVersionIsNotPrinted()
    {
        static QStringList printed;
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext& context, const QString& message) {
                if (QByteArrayView(context.category).startsWith("qt.multimedia"))
                    printed.append(message);
            });
        const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });
        AppDriver app;
        app.launch();
        Tape tape;
        const WindowSounds sounds(app.window(), [&tape] {
            const QLoggingCategory ffmpeg("qt.multimedia.ffmpeg");
            const QLoggingCategory other("qt.multimedia.other");
            qCInfo(ffmpeg, "Using Qt multimedia with FFmpeg version 7");
            qCInfo(other, "Other news");
            return std::make_unique<TapeOutput>(tape);
        });
        emit app.window().achievementEarned();
        QTRY_VERIFY(tape.isLoaded);
        QCOMPARE(printed, QStringList{"Other news"});
    }

    void withoutADeviceTheProgramSaysNothingAndEndsOnSigterm()
    {
        if (!QFile::exists(QFileInfo(TILECADE_PROGRAM).path() + "/tilecade_audio.so") ||
            !QFile::exists("/proc/self/maps"))
            QSKIP("This needs Linux and the audio module");
        const QTemporaryDir home;
        putFile(home.filePath("fall.json"), writePack({levelOf({"", "@ o", "", "!!!"})}));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(variable, home.path());
        environment.insert("PULSE_SERVER", "unix:" + home.filePath("no-server"));
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(TILECADE_PROGRAM, {"play", home.filePath("fall.json")});
        QVERIFY(program.waitForStarted());
        const QString maps = QString("/proc/%1/maps").arg(program.processId());
        QTRY_VERIFY_WITH_TIMEOUT(bytesOf(maps).contains("tilecade_audio"), 15000);
        QVERIFY(!program.waitForFinished(1500)); // The player dies meanwhile.
        program.terminate();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.readAllStandardError(), "");
    }
};

TILECADE_SUITE(SoundTest)
#include "sound_test.moc"
