#pragma once

#include "core/analysis/review.h"
#include "core/game/setup.h"
#include "ui/common/labels.h"

#include <QButtonGroup>

namespace metro {

/// A move beside a better one, under a ranking from which another can be picked. Its size never
/// depends on the verdict.
class VerdictView : public QWidget
{
    Q_OBJECT

public:
    explicit VerdictView(Players players, QWidget *parent = nullptr);

    /// Picks the best move. A move that was the best stands alone until another is picked.
    void setVerdict(const Verdict &verdict);
    /// The picked move, with every effect that the view names.
    Advice shown() const;
    /// Both moves in sentences, for a screen reader.
    QString spoken() const;

signals:
    void picked();

private:
    bool compares() const { return m_other.move != m_verdict.decision.move; }
    void pick(int rank);
    void refresh();

    Players m_players;
    Verdict m_verdict;
    Advice m_other;
    int m_rank = 0;
    QButtonGroup m_ranks;
    QLabel *m_playedTitle = plainLabel();
    QLabel *m_playedText = plainLabel();
    QLabel *m_otherTitle = plainLabel();
    QLabel *m_otherText = plainLabel();
    QWidget *m_playedBox;
    QWidget *m_otherBox;
};

} // namespace metro
