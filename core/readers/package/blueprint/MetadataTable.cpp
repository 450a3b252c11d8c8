#include "core/readers/package/blueprint/MetadataTable.h"

#include "core/readers/package/Tags.h"

namespace propscope::asset {
namespace {

/// Without their packages, like the paths of exports.
std::vector<std::string> readSoftPaths(const Package& package)
{
    const Table table = package.summary().softPaths;
    Cursor in = package.at(table.offset);
    std::vector<std::string> paths;
    while (std::ssize(paths) < table.count && in.ok()) {
        in.skip(kNameSize);
        std::string& path = paths.emplace_back(package.readName(in).toString());
        if (const std::string inner = in.string(); !inner.empty())
            path.append(":").append(inner);
    }
    return paths;
}

} // namespace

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
    std::vector<std::string> paths = readSoftPaths(m_package);
    Cursor in = m_package.at(m_package.summary().metadataOffset);
    const std::int32_t objects = in.count(2 * kWordSize);
    in.skip(kWordSize);
    for (std::int32_t i = 0; i < objects && in.ok(); ++i) {
        const std::size_t index = in.read<std::uint32_t>();
        if (index < paths.size())
            add(std::exchange(paths[index], {}), in);
        else
            in.fail();
    }
}

void MetadataTable::add(std::string path, Cursor& in)
{
    m_entries.emplace(std::move(path), in);
    readMetadata(m_package, in);
}

} // namespace propscope::asset
