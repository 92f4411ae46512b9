#pragma once

#include "render/theme_library.h"
#include "share/share_verdicts.h"

#include <QDialog>

class QAbstractButton;
class QCheckBox;
class QLabel;
class QPushButton;
class QSettings;

namespace tilecade {

class CardView;

/// The one place where a level or its pack leaves: as a code, a card, a page or a Tiled map.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    struct Subject {
        /// With a winning run for each level that has one.
        SharedPack pack;
        int index = 0;
        /// What the pack is called if it has no title.
        QString name = {};
        /// Its file, if it has one.
        QString path = {};
        /// The runs came with the levels, and are not the user's own.
        bool hasOthersRuns = false;
    };

    ShareDialog(const Subject& subject, ThemeLibrary& themes, QSettings& settings, QWidget* parent);

private:
    QLayout* createSummary();
    QLayout* createScope();
    QLayout* createWays();
    QPushButton* createWay(const char* name, const QString& icon, const QString& title, const QString& text);

    bool isWholePack() const;
    /// With runs only if those are wanted.
    SharedPack chosen(bool isWhole) const;
    QString nameOf(const SharedPack& pack) const;
    QImage card() const;
    void refresh();
    void showVerdict();
    void showPackVerdict();
    void setVerdict(const QString& icon, const QString& headline, const QString& detail);

    void copyCode();
    void exportAs(const QString& suffix, const QString& filter, bool isWhole);
    void report(const QString& text, bool isFine);

    Subject m_subject;
    ThemeLibrary* m_themes;
    QSettings* m_settings;
    ShareVerdicts m_verdicts;
    std::optional<Difficulty> m_difficulty;
    QString m_lastFile;
    CardView* m_card;
    QAbstractButton* m_wholePack = nullptr;
    QCheckBox* m_withRuns;
    QLabel* m_verdictIcon;
    QLabel* m_verdict;
    QLabel* m_verdictDetail;
    QLabel* m_status;
    QPushButton* m_page = nullptr;
    QPushButton* m_showFile;
};

} // namespace tilecade
