#pragma once

#include <filesystem>

/// Both keep their games in @p folder.
namespace metro::bench {

/// Prints the figures for OddsModel and for strength.cpp.
void fitOdds(const std::filesystem::path &folder, int count);
/// Sets the odds against the real wins, in @p count games at each table. No fit has seen them.
void measureOdds(const std::filesystem::path &folder, int count);

} // namespace metro::bench
