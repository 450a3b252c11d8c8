#include "core/readers/package/blueprint/MetadataTable.h"

#include "core/readers/package/Tags.h"

namespace propscope::asset {

Metadata readMetadata(const Package& package, Cursor& in)
{
    Metadata metadata;
    for (std::int32_t left = in.count(kNameSize + kWordSize); left > 0 && in.ok(); --left)
        metadata.push_back({.key = package.readName(in).toString(), .value = in.string()});
    return metadata;
}

MetadataTable::MetadataTable(const Package& package) : m_package(package)
{
    if (package.summary().metadataOffset != 0)
        readFromHeader();
    for (const Export* table : package.exportsOfClass("MetaData"))
        readFromExport(*table);
}

Metadata MetadataTable::of(const Export& object) const
{
    const auto found = m_entries.find(m_package.pathOf(object.self));
    if (found == m_entries.end())
        return {};
    Cursor in = found->second;
    return readMetadata(m_package, in);
}

void MetadataTable::readFromExport(const Export& table)
{
    Cursor in = readObject(m_package, table).rest;
    for (std::int32_t left = in.count(2 * kWordSize); left > 0 && in.ok(); --left)
        add(m_package.pathOf(m_package.readRef(in)), in);
}

void MetadataTable::readFromHeader()
{
    Cursor in = m_package.at(m_package.summary().metadataOffset);
    const std::int32_t objects = in.count(2 * kWordSize);
    in.skip(kWordSize);
    for (std::int32_t i = 0; i < objects && in.ok(); ++i) {
        // The paths of exports lack the package.
        const std::string path = m_package.readSoftPath(in);
        add(path.substr(path.find('.') + 1), in);
    }
}

void MetadataTable::add(std::string path, Cursor& in)
{
    m_entries.emplace(std::move(path), in);
    readMetadata(m_package, in);
}

} // namespace propscope::asset
