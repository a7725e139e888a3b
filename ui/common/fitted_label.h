#pragma once

#include <QLabel>

namespace metro {

/// Plain text in a box whose size never depends on it, so that nothing moves when it changes. Long
/// text wraps and then shrinks.
class FittedLabel : public QLabel
{
    Q_OBJECT

public:
    enum class Face : std::uint8_t { Text, Heading, OnGround };

    /// The box is at least @p lines of ordinary text high.
    FittedLabel(Face face, qreal lines, QWidget *parent = nullptr);

    /// Larger and darker text in the same box.
    void setLarge(bool isLarge);
    /// Overrides the colour of the text. An invalid @p ink restores the usual one.
    void setInk(const QColor &ink);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Face m_face;
    qreal m_lines;
    bool m_isLarge = false;
    QColor m_ink;
};

} // namespace metro
