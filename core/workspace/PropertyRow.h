#pragma once

#include "core/workspace/VerdictTable.h"

namespace propscope {

/// Positions in alphabetical order, so that sorting compares no text.
struct SortRanks {
    std::uint32_t name = 0;
    std::uint32_t type = 0;
    std::uint32_t owner = 0;
};

/// One line of the matrix: a judged property, or the heading of the properties inherited from one ancestor.
struct PropertyRow {
    const Type* object = nullptr;
    /// Null for a heading.
    const Property* property = nullptr;
    /// The type that declares the property, or a heading's ancestor.
    const Type* owner = nullptr;
    /// The struct, component or heading that this row lies under.
    const PropertyRow* parent = nullptr;
    /// The name and flags repeat the property's, which saves two cache misses a row in a pass over all rows.
    Text name;
    PropertyFlags flags;
    SortRanks ranks;
    Verdicts verdicts;
    Questions partly;
    bool reflected = true;
    bool expandable = false;

    bool isHeading() const { return property == nullptr; }
    int depth() const;
    /// Not for a heading.
    Subject subject() const;
};

/// Judges the subject's leaf.
PropertyRow judgedRow(const Project& project, const Subject& subject);

/// Names a row in a way that outlasts a reload.
struct RowKey {
    std::string leaf;
    /// "ALamp::Flicker.Rate", or "ALamp<AActor" for a heading.
    std::string subject;
    /// Tells two types of one name apart.
    std::string file;

    static RowKey of(const PropertyRow& row);
    static RowKey of(const Subject& subject);
    static RowKey ofHeading(const Type& object, const Type& ancestor);
    bool operator==(const RowKey&) const = default;
};

} // namespace propscope
