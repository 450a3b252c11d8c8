#pragma once

#include "core/output/stream/ReportStream.h"

namespace propscope::report {

/// A line of a report: a property on an object of one type, judged.
struct Row {
    const Type* object = nullptr;
    const Property* property = nullptr;
    /// Set where a view gave the row, which may then be inherited or a struct's member.
    const Subject* given = nullptr;
    Verdicts verdicts;

    Subject subject() const { return given ? *given : Subject{object, {property}}; }
    /// "Glow" or "Flicker.Rate".
    std::string name() const { return given ? given->pathName() : std::string(property->name()); }
    bool isOwn() const { return property->owner == object && (!given || given->path.size() == 1); }
};

/// What every format is made from.
struct Contents {
    const Project& project;
    const ReportOptions& options;
    /// Those that pass the filter. Without a view, they are in the order of the types, plain members last in each.
    std::vector<Row> rows;

    /// A filter or a view chose the rows.
    bool isPartial() const { return options.rows || !options.filter.empty(); }
};

Contents judgeRows(const Project& project, const ReportOptions& options, ReportStream& stream);

/// Replaces `rows` with those of the type's own members.
void judgeOwnRows(const Project& project, const Type& type, std::vector<Row>& rows);

/// The mirrors of a noexport struct in the order of emission. No value for any other type.
std::optional<std::vector<Text>> mirrorNames(const Project& project, const Type& type);

/// As declared, with any array size or bit width: `float[4]`, `uint8:1`.
std::string declaredType(const Property& property);

} // namespace propscope::report
