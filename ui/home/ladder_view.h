#pragma once

#include "core/progress/rating.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QWidget>

namespace metro {

/// The opponents as stops along a metro line, which is lit as far as the person has come. None is
/// locked. The stops are radio buttons, so arrows and screen readers work.
class LadderView : public QWidget
{
    Q_OBJECT

public:
    explicit LadderView(QWidget *parent = nullptr);

    /// Shows the stars, and chooses the suggested stop.
    void setRating(const Rating &rating);
    const Rating &rating() const { return m_rating; }
    Level chosen() const { return stopAt(std::max(m_stops.checkedId(), 1)); }

    QSize minimumSizeHint() const override;

signals:
    void chosenChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();
    void retranslate();

    Rating m_rating;
    QButtonGroup m_stops;
    QGridLayout *m_grid;
    int m_columns = 0;
};

} // namespace metro
