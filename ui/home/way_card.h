#pragma once

#include "ui/common/theme.h"

#include <QPushButton>

#include <functional>

namespace metro {

/// A card of the home screen that is one large button: a picture, a title and a sentence.
class WayCard : public QPushButton
{
    Q_OBJECT

public:
    /// Paints into a strip, from the left.
    using Picture = std::function<void(QPainter &, const Theme &, const QRect &)>;
    using Motif = std::function<void(QPainter &, const Theme &, const QRect &, int index)>;
    /// Three squares in a row.
    static Picture rowOf(const Motif &motif);

    WayCard(const char *name, Picture picture);

    void setTexts(const QString &title, const QString &sentence);

    QSize sizeHint() const override { return QSize(12, 8) * fontMetrics().height(); }
    QSize minimumSizeHint() const override { return QSize(12, 9) * fontMetrics().height() / 2; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Picture m_picture;
    QString m_sentence;
};

} // namespace metro
