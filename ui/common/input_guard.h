#pragma once

namespace metro {

/// Makes input deliberate in every window of the application, for as long as it runs. A repeat is
/// a click or key that is held, or comes again within the desktop's interval. It is dropped if it
/// would meet something else than the first press did: another widget, a button with another text,
/// or anything after noteChangeOfMeaning(). Enter, Space, V and Escape never repeat while held.
void guardInput();

/// Says that the same click, Enter or Space would now mean something else, though no widget has
/// come or gone: a tile was laid, for instance.
void noteChangeOfMeaning();

} // namespace metro
