#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace metro {

/// The three stars of a duel or a job. Those that were earned pop up one after the other.
class StarRow : public QWidget
{
    Q_OBJECT

public:
    explicit StarRow(QWidget *parent = nullptr);

    /// A @p speed of 0 shows them at once.
    void setStars(int count, qreal speed);
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return QSize(6, 2) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_count = 0;
    /// Runs from 0 to the count.
    QVariantAnimation m_arrival;
};

} // namespace metro
