#pragma once

#include "core/workspace/Loader.h"
#include "ui/widgets/theme/Theme.h"

namespace propscope::ui {

struct LaunchOptions {
    QStringList paths;
    QString subject;
    bool opensExample = false;
    std::optional<Theme> theme;
    /// The version, engine folder and number of jobs for whatever is opened in this run.
    LoadRequest defaults;
};

/// What to print instead of opening a window.
struct EarlyExit {
    QString text;
    int status = 0;
};

std::expected<LaunchOptions, EarlyExit> parseLaunchOptions(const QStringList& arguments);

} // namespace propscope::ui
