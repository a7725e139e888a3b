#pragma once

#include <QKeySequence>
#include <QList>

#include <span>

namespace metro {

class BoardView;

/// A key of the table. The bindings and the help both come from these rows. They are letters and
/// never digits, which need Shift on AZERTY.
struct TableKey {
    enum class Kind : std::uint8_t {
        /// Moves the cursor while the board has the focus, and repeats while it is held.
        Step,
        /// Acts once, while the board has the focus.
        Act,
        /// Like Act, but releasing the key ends the peek at the hand.
        Held,
        /// Acts once, wherever the focus is.
        Shortcut
    };

    QList<QKeySequence> keys;
    Kind kind;
    const char *meaning;
    /// Gets the index of the key that was pressed.
    void (*run)(BoardView &board, int which);

    QString translatedMeaning() const;
};

std::span<const TableKey> tableKeys();

} // namespace metro
