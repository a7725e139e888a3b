#pragma once

#include <QLabel>

namespace metro {

/// Plain text in a box of its own size, so that nothing moves when it changes. Long text wraps and
/// then shrinks. The box grows only where the text would otherwise be hard to read.
class FittedLabel : public QLabel
{
    Q_OBJECT

public:
    enum class Face : std::uint8_t { Text, Heading, OnGround };

    /// The box is at least @p lines of ordinary text high.
    FittedLabel(Face face, qreal lines, QWidget *parent = nullptr);

    void setLines(qreal lines);
    /// Larger and darker text in the same box.
    void setLarge(bool isLarge);
    /// Overrides the colour of the text. An invalid @p ink restores the usual one.
    void setInk(const QColor &ink);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    Face m_face;
    qreal m_lines;
    bool m_isLarge = false;
    QColor m_ink;
};

} // namespace metro
