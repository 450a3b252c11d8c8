#pragma once

#include "ui/widgets/theme/Theme.h"

class QString;

namespace propscope::ui {

/// The theme's palette with the window's flat style, for the whole application.
void applyAppearance(Theme theme);
/// Call before any window exists. An empty name means the system's language; one without a translation, English.
void installTranslations(const QString& language);

} // namespace propscope::ui
