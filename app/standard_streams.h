#pragma once

namespace metro {

/// From here on std::cin, std::cout and std::cerr carry UTF-8 with plain line feeds on every
/// system, and a write that cannot be done fails like any other.
void prepareStandardStreams();

} // namespace metro
