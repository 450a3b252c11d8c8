#pragma once

#include "core/model/Subject.h"
#include "core/search/Query.h"

#include <functional>

class QIODevice;

namespace propscope {

class UseIndex;

enum class ReportFormat : std::uint8_t { Plain, Json, Csv, Markdown, Html };

struct ReportFormatInfo {
    ReportFormat format;
    /// For --format.
    const char* name;
    /// The usual ending of its files.
    const char* suffix;
};

inline constexpr ReportFormatInfo kReportFormats[] = {{ReportFormat::Plain, "text", "txt"},
                                                      {ReportFormat::Json, "json", "json"},
                                                      {ReportFormat::Csv, "csv", "csv"},
                                                      {ReportFormat::Markdown, "markdown", "md"},
                                                      {ReportFormat::Html, "html", "html"}};

/// By a format's name or a file's ending, in any letter case.
std::optional<ReportFormat> reportFormatNamed(Text name);

struct ReportOptions {
    ReportFormat format = ReportFormat::Plain;
    /// The rows of a view, in its order. Without them, every type of the project with its own properties.
    std::optional<std::vector<Subject>> rows;
    Query filter;
    /// The checks' findings, for HTML and Markdown.
    std::vector<Problem> findings;
    /// Optional, and of the same project. HTML then lists where each property is used.
    std::shared_ptr<const UseIndex> uses;
    /// Zero means one thread a core.
    int jobs = 0;
    /// Optional. Called between chunks; returning false cancels.
    std::function<bool(std::size_t done, std::size_t total)> progress;
};

std::expected<void, Message> writeReport(const Project& project, const ReportOptions& options, QIODevice& output);
/// Atomic: after a failure or a cancel, an older file of that name is unchanged.
std::expected<void, Message> saveReport(const Project& project, const ReportOptions& options, const QString& path);

} // namespace propscope
