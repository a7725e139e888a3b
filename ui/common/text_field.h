#pragma once

#include <QLineEdit>

namespace metro {

/// A line of text that a screen reader names when the focus enters it.
class TextField : public QLineEdit
{
public:
    using QLineEdit::QLineEdit;

protected:
    void focusInEvent(QFocusEvent *event) override;
};

} // namespace metro
