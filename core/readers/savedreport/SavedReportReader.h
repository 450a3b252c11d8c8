#pragma once

#include "core/model/Project.h"
#include "core/readers/ReadContext.h"

#include <expected>

namespace propscope {

struct SavedReport {
    std::string projectName;
    EngineVersion version;
    /// The files that the report was made from, with their own formats.
    std::vector<SourceFile> files;
    /// Those that belong to no file.
    std::vector<Diagnostic> diagnostics;
    /// The checks' severities as the project had configured them.
    std::vector<SeveritySetting> severities;
    IniCoverage iniCoverage = IniCoverage::None;
    std::optional<std::vector<std::string>> enabledPlugins;
};

bool looksLikeSavedReport(Text head);
/// Reads Propscope's own JSON report, of any released version.
std::expected<SavedReport, Message> readSavedReport(Text json);

} // namespace propscope
