#pragma once

#include "core/output/stream/ReportStream.h"
#include "core/workspace/VerdictTable.h"

namespace propscope::report {

using Row = JudgedRow;

/// A type, or one of its functions, that the filter names.
struct NamedMatch {
    const Type* type = nullptr;
    const FunctionDecl* function = nullptr;
};

/// What every format is made from.
struct Contents {
    const Project& project;
    const ReportOptions& options;
    /// Those that pass the filter. Without a view, they are in the order of the types, plain members last in each.
    std::vector<Row> rows;
    /// In the order of the types. A type is not here for its own name if it has rows.
    std::vector<NamedMatch> named;

    /// A filter or a view chose the rows.
    bool isPartial() const { return options.rows || !options.filter.empty(); }
};

Contents judgeRows(const Project& project, const ReportOptions& options);

/// The mirrors of a noexport struct in the order of emission. No value for any other type.
std::optional<std::vector<Text>> mirrorNames(const Project& project, const Type& type);

/// As declared, with any array size or bit width: `float[4]`, `uint8:1`.
std::string declaredType(const Property& property);

} // namespace propscope::report
