#pragma once

#include "ui/common/theme.h"

#include <QWidget>

namespace metro {

/// Who came where. Two players face each other across their scores, and more stand on steps.
class Podium : public QWidget
{
    Q_OBJECT

public:
    struct Entry {
        QString name;
        int face = 0;
        Colour colour = Colour::Yellow;
        /// Of their team, if they have one.
        int figure = 0;
        int place = 1;
    };

    explicit Podium(QWidget *parent = nullptr);

    /// From the left, but of three the first stands in the middle. A team shares a step.
    void setEntries(const std::vector<Entry> &entries, int teamSize);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintPair(QPainter &painter) const;
    void paintSteps(QPainter &painter) const;

    std::vector<Entry> m_entries;
    int m_teamSize = 1;
};

} // namespace metro
