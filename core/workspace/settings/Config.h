#pragma once

#include "core/model/Project.h"

#include <QRegularExpression>

#include <expected>

namespace propscope {

inline constexpr const char* kConfigFileName = ".propscope.json";

/// A project's .propscope.json.
struct Config {
    /// Empty where the project has none.
    QString path;
    std::optional<EngineVersion> version;
    /// Empty means UTF-8.
    std::string encoding;
    std::vector<SeveritySetting> severities;
    /// Match absolute paths.
    std::vector<QRegularExpression> excludes;

    bool isExcluded(const QString& absolutePath) const;
};

/// Reads the nearest one in `folder` or above it, up to the root of the repository.
std::expected<Config, Message> findConfig(const QString& folder);

} // namespace propscope
