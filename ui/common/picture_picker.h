#pragma once

#include <QWidget>

class QButtonGroup;

namespace metro {

/// A choice among the portraits for people, or among the colours. It is one stop for Tab, and the
/// arrow keys choose.
class PicturePicker : public QWidget
{
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Portraits, Colours };

    PicturePicker(Kind kind, int columns, QWidget *parent = nullptr);

    /// The @p index is a Player::portrait, or the number of a Colour.
    void setPresent(int index);

signals:
    void picked(int index);

private:
    QButtonGroup *m_group;
};

} // namespace metro
