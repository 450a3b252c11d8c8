#pragma once

#include "core/readers/package/Package.h"
#include "core/readers/package/blueprint/Members.h"

#include <map>

namespace propscope::asset {

/// Reads an array of keys and values.
Metadata readMetadata(const Package& package, Cursor& in);

/// The metadata of a package's classes and functions, and before UE 4.25 of its properties too.
class MetadataTable {
public:
    explicit MetadataTable(const Package& package);

    Metadata of(const Export& object) const;

private:
    void readFromExport(const Export& table);
    void readFromHeader();
    /// Notes where the entries are, and moves past them.
    void add(std::string path, Cursor& in);

    const Package& m_package;
    /// By Package::pathOf.
    std::map<std::string, Cursor> m_entries;
};

} // namespace propscope::asset
