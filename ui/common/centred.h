#pragma once

#include <QSize>

class QLayout;
class QWidget;

namespace metro {

/// Puts @p cards in the middle of @p page, no larger than @p lines of text. They scroll in a page
/// that is too small for them.
void showCentred(QWidget &page, QLayout *cards, QSize lines);

} // namespace metro
