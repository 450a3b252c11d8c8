#include "core/readers/package/Package.h"

namespace propscope::asset {
namespace {

/// The engine allows 1,024 characters, and each may take three bytes here.
constexpr std::size_t kLongestName = 3072;
constexpr std::size_t kUsualNameLength = 32;
constexpr int kDeepestOuter = 16;
constexpr std::uint32_t kClassDefaultObject = 0x10;
constexpr Name kNone{"None"};

/// How many entries to reserve: a damaged count must not claim much memory.
std::size_t usualShareOf(Table table)
{
    constexpr std::int32_t most = 4096;
    return static_cast<std::size_t>(std::min(table.count, most));
}

std::size_t importIndex(Ref ref)
{
    return static_cast<std::size_t>(-(std::to_underlying(ref) + 1));
}

/// What follows an export's offset.
std::int64_t exportTailSize(const Versions& versions)
{
    using enum FileChange;
    return 5 * kWordSize + (versions.has(NoExportGuid) ? 0 : kGuidSize) + versions.since(ExportIsInherited, kWordSize) +
           versions.since(ExportIsAsset, kWordSize) + versions.since(OptionalObjects, kWordSize) +
           versions.since(ExportDependencies, 5 * kWordSize) + versions.since(ExportTagRange, 4 * kWordSize);
}

} // namespace

std::string Name::toString() const
{
    return number > 0 ? concat(base, "_", std::to_string(number - 1)) : std::string(base);
}

Package::Package(PackageFile& file, const Summary& summary) : m_file(file), m_whole(file), m_summary(summary)
{
    readNames();
    readImports();
    readExports();
    if (!m_whole.ok()) {
        m_exports.clear();
        return;
    }
    for (Export& object : m_exports)
        object.className = nameOf(object.type).base;
}

void Package::readNames()
{
    Cursor in = at(m_summary.names.offset);
    const std::int64_t hashSize = versions().since(FileChange::NameHashes, kWordSize);
    m_nameBounds.reserve(usualShareOf(m_summary.names) + 1);
    m_nameText.reserve(usualShareOf(m_summary.names) * kUsualNameLength);
    for (std::int32_t i = 0; i < m_summary.names.count && in.ok(); ++i) {
        in.appendString(m_nameText);
        in.skip(hashSize);
        if (m_nameText.size() - m_nameBounds.back() > kLongestName)
            in.fail();
        m_nameBounds.push_back(m_nameText.size());
    }
}

void Package::readImports()
{
    Cursor in = at(m_summary.imports.offset);
    const std::int64_t tailSize = versions().since(FileChange::ImportPackage, kNameSize) +
                                  versions().since(FileChange::OptionalObjects, kWordSize);
    m_imports.reserve(usualShareOf(m_summary.imports));
    for (std::int32_t i = 0; i < m_summary.imports.count && in.ok(); ++i) {
        in.skip(2 * kNameSize);
        m_imports.push_back({.outer = readRef(in), .name = readName(in)});
        in.skip(tailSize);
    }
}

void Package::readExports()
{
    Cursor in = at(m_summary.exports.offset);
    const std::int64_t tailSize = exportTailSize(versions());
    const bool wide = versions().has(FileChange::WideExportOffsets);
    m_exports.reserve(usualShareOf(m_summary.exports));
    for (std::int32_t i = 0; i < m_summary.exports.count && in.ok(); ++i) {
        Export& object = m_exports.emplace_back(Export{.self = Ref{i + 1}, .type = readRef(in)});
        in.skip(kWordSize + versions().since(FileChange::ExportTemplate, kWordSize));
        object.outer = readRef(in);
        object.name = readName(in);
        object.isClassDefaults = (in.read<std::uint32_t>() & kClassDefaultObject) != 0;
        object.size = wide ? in.read<std::int64_t>() : in.int32();
        object.offset = wide ? in.read<std::int64_t>() : in.int32();
        // Finds a file that was cut short, without reading its objects.
        in.from(object.offset).skip(object.size);
        in.skip(tailSize);
    }
}

bool Package::hasName(Text name) const
{
    return std::ranges::adjacent_find(m_nameBounds, [&](std::size_t begin, std::size_t end) {
               return Text(m_nameText).substr(begin, end - begin) == name;
           }) != m_nameBounds.end();
}

std::vector<NameHash> Package::nameHashes() const
{
    std::vector<NameHash> hashes(m_nameBounds.size() - 1);
    for (std::size_t i = 0; i < hashes.size(); ++i)
        hashes[i] = hashOfName({m_nameText.data() + m_nameBounds[i], m_nameBounds[i + 1] - m_nameBounds[i]});
    return hashes;
}

const Export* Package::outermostOf(const Export& object) const
{
    const Export* outermost = &object;
    for (int depth = 0; depth < kDeepestOuter && exportOf(outermost->outer); ++depth)
        outermost = exportOf(outermost->outer);
    return outermost;
}

const Export* Package::exportOf(Ref ref) const
{
    const std::int32_t number = std::to_underlying(ref);
    return number > 0 && number <= std::ssize(m_exports) ? &m_exports[number - 1] : nullptr;
}

std::vector<const Export*> Package::exportsOfClass(Text className) const
{
    std::vector<const Export*> found;
    for (const Export& object : m_exports) {
        if (equalsIgnoringCase(object.className, className))
            found.push_back(&object);
    }
    return found;
}

Name Package::readName(Cursor& in) const
{
    const std::size_t index = in.read<std::uint32_t>();
    const std::int32_t number = in.int32();
    if (!in.ok() || index >= m_nameBounds.size() - 1) {
        in.fail();
        return kNone;
    }
    const std::size_t start = m_nameBounds[index];
    const Text base = Text(m_nameText).substr(start, m_nameBounds[index + 1] - start);
    chargeFor(base);
    return {base, number};
}

void Package::chargeFor(Text text) const
{
    constexpr std::int64_t charactersPerByte = 16;
    m_file.spend(std::ssize(text) / charactersPerByte);
}

Ref Package::readRef(Cursor& in) const
{
    const std::int32_t number = in.int32();
    if (number <= m_summary.exports.count && number >= -m_summary.imports.count)
        return Ref{number};
    in.fail();
    return Ref::Null;
}

std::string Package::readSoftPath(Cursor& in) const
{
    const Table table = m_summary.softPaths;
    if (table.count == 0)
        return readSpelledPath(in);
    if (!m_softPaths) {
        m_softPaths.emplace();
        for (Cursor entry = m_whole.tentative().from(table.offset); std::ssize(*m_softPaths) < table.count;) {
            std::string path = readSpelledPath(entry);
            if (!entry.ok())
                break;
            m_softPaths->push_back(std::move(path));
        }
    }
    const std::size_t index = in.read<std::uint32_t>();
    if (index >= m_softPaths->size()) {
        in.fail();
        return {};
    }
    chargeFor((*m_softPaths)[index]);
    return (*m_softPaths)[index];
}

std::string Package::readSpelledPath(Cursor& in) const
{
    if (!versions().has(FileChange::SoftPathNames)) {
        const std::string path = in.string();
        return path.empty() ? kNone.toString() : path;
    }
    std::string path = readName(in).toString();
    if (const Name asset = versions().has(FileChange::SplitSoftPaths) ? readName(in) : kNone; !asset.is("None"))
        path += "." + asset.toString();
    if (const std::string inner = in.narrowString(); !inner.empty())
        path += ":" + inner;
    return path;
}

Name Package::nameOf(Ref ref) const
{
    if (ref < Ref::Null)
        return m_imports[importIndex(ref)].name;
    const Export* object = exportOf(ref);
    return object ? object->name : kNone;
}

Ref Package::outerOf(Ref ref) const
{
    if (ref < Ref::Null)
        return m_imports[importIndex(ref)].outer;
    const Export* object = exportOf(ref);
    return object ? object->outer : Ref::Null;
}

std::string Package::pathOf(Ref ref) const
{
    std::vector<Ref> chain{ref};
    while (outerOf(chain.back()) != Ref::Null && std::ssize(chain) < kDeepestOuter)
        chain.push_back(outerOf(chain.back()));

    // A colon follows the asset, which for an import comes after its package.
    const std::size_t afterAsset = chain.back() < Ref::Null ? 2 : 1;
    std::string path;
    for (std::size_t depth = 0; depth < chain.size() && path.size() < kLongestName; ++depth) {
        if (depth > 0)
            path += depth == afterAsset ? ':' : '.';
        path += nameOf(chain[chain.size() - 1 - depth]).toString();
    }
    chargeFor(path);
    return path;
}

} // namespace propscope::asset
