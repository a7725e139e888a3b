#pragma once

#include <QWidget>

#include <functional>

namespace metro {

/// Calls @p refresh now, and again whenever the language, palette or font of @p widget changes.
void followLanguageAndLook(QWidget *widget, std::function<void()> refresh);

} // namespace metro
