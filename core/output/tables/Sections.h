#pragma once

#include "core/output/stream/Rows.h"

namespace propscope::report {

/// Divides rows into one table for each type. Where a view's order mixes the types, all stay in one table.
class Sections {
public:
    explicit Sections(std::span<const Row> rows);

    bool byType() const { return m_byType; }
    bool startsAt(std::size_t row) const
    {
        return row == 0 || (m_byType && m_rows[row].object != m_rows[row - 1].object);
    }
    /// With its type, where no heading gives that.
    std::string nameOf(const Row& row) const { return m_byType ? row.name() : row.subject().name(); }

private:
    std::span<const Row> m_rows;
    bool m_byType = true;
};

/// "class ALamp : AActor".
std::string typeHeading(const Type& type);
/// "Source/Tide.h:9", and the mirrors where the type is a noexport struct.
std::string typeCaption(const Project& project, const Type& type);
/// "class ALamp : AActor  Source/Lamp.h:9" or "function ALamp::Toggle  Source/Lamp.h:20".
std::string namedMatchLine(const NamedMatch& match);
/// "Edit Interp", lowest bit first.
std::string flagNames(PropertyFlags flags);

} // namespace propscope::report
