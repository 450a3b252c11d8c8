#include "core/readers/package/Tags.h"

namespace propscope::asset {
namespace {

constexpr std::uint8_t kTagHasIndex = 0x01;
constexpr std::uint8_t kTagHasGuid = 0x02;
constexpr std::uint8_t kTagHasExtension = 0x04;
constexpr std::uint8_t kTagIsTrue = 0x10;
/// In a tag's extension byte and in the byte before an object's tags.
constexpr std::uint8_t kOverridable = 0x02;

void skipExtension(Cursor& in)
{
    if ((in.byte() & kOverridable) != 0)
        in.skip(1 + kWordSize);
}

/// Until UE 5.3 the type is one name, and what else a tag holds depends on it.
Tag readFlatTag(const Package& package, Cursor& in, Name name)
{
    const Versions& versions = package.versions();
    const Name type = package.readName(in);
    const std::int32_t size = in.int32();
    in.skip(kWordSize);
    bool isTrue = false;
    if (type.is("StructProperty"))
        in.skip(kNameSize + kGuidSize);
    else if (type.is("BoolProperty"))
        isTrue = in.byte() != 0;
    else if (type.is("ByteProperty") || type.is("EnumProperty") || type.is("ArrayProperty") ||
             type.is("OptionalProperty"))
        in.skip(kNameSize);
    else if (type.is("SetProperty"))
        in.skip(versions.since(FileChange::SetAndMapTags, kNameSize));
    else if (type.is("MapProperty"))
        in.skip(versions.since(FileChange::SetAndMapTags, 2 * kNameSize));
    if (versions.has(FileChange::TagGuid) && in.byte() != 0)
        in.skip(kGuidSize);
    if (versions.has(FileChange::TagExtensions))
        skipExtension(in);
    return {name, type, in.take(size), isTrue};
}

/// From UE 5.4 the type is a tree of names, written depth first.
Tag readTreeTag(const Package& package, Cursor& in, Name name)
{
    constexpr std::int64_t nodeSize = kNameSize + kWordSize;
    const Name type = package.readName(in);
    for (std::int64_t nodes = in.count(nodeSize); nodes > 0 && in.ok(); --nodes) {
        in.skip(kNameSize);
        nodes += in.count(nodeSize);
    }
    const std::int32_t size = in.int32();
    const std::uint8_t flags = in.byte();
    if ((flags & kTagHasIndex) != 0)
        in.skip(kWordSize);
    if ((flags & kTagHasGuid) != 0)
        in.skip(kGuidSize);
    if ((flags & kTagHasExtension) != 0)
        skipExtension(in);
    return {name, type, in.take(size), (flags & kTagIsTrue) != 0};
}

Tags readObjectTags(const Package& package, Cursor& in)
{
    if (package.versions().has(FileChange::TagExtensions) && (in.byte() & kOverridable) != 0)
        in.skip(1);
    return {package, in};
}

} // namespace

Tags::Tags(const Package& package, Cursor& in) : m_package(&package)
{
    const auto readTag = package.versions().has(FileChange::TagTypeTree) ? readTreeTag : readFlatTag;
    for (Name key = package.readName(in); !key.is("None"); key = package.readName(in))
        m_tags.push_back(readTag(package, in, key));
}

const Tag* Tags::find(Text key) const
{
    const auto found = std::ranges::find_if(m_tags, [key](const Tag& tag) { return tag.name.is(key); });
    return found == m_tags.end() ? nullptr : &*found;
}

Ref Tags::ref(Text key) const
{
    const Tag* tag = find(key);
    if (!tag)
        return Ref::Null;
    Cursor in = tag->value;
    return m_package->readRef(in);
}

std::string Tags::name(Text key) const
{
    const Tag* tag = find(key);
    if (!tag)
        return {};
    Cursor in = tag->value;
    const Name value = m_package->readName(in);
    return value.is("None") ? std::string() : value.toString();
}

std::string Tags::string(Text key) const
{
    const Tag* tag = find(key);
    return tag ? Cursor(tag->value).string() : std::string();
}

std::string Tags::text(Text key) const
{
    const Tag* tag = find(key);
    if (!tag)
        return {};
    Cursor in = tag->value.tentative();
    return readText(*m_package, in);
}

std::vector<Tags> Tags::structs(Text key) const
{
    const Tag* tag = find(key);
    if (!tag)
        return {};
    Cursor in = tag->value;
    const std::int32_t count = in.count(kNameSize);
    const Versions& versions = m_package->versions();
    if (count > 0 && versions.has(FileChange::InnerArrayTag) && !versions.has(FileChange::TagTypeTree)) {
        const Name inner = m_package->readName(in);
        in = readFlatTag(*m_package, in, inner).value;
    }
    std::vector<Tags> items;
    while (std::ssize(items) < count && in.ok())
        items.emplace_back(*m_package, in);
    return items;
}

Object readObject(const Package& package, const Export& object)
{
    Cursor in = package.dataOf(object);
    Tags tags = readObjectTags(package, in);
    if (!object.isClassDefaults && in.boolean())
        in.skip(kGuidSize);
    return {std::move(tags), in};
}

Tags readTagsTentatively(const Package& package, const Export& object)
{
    Cursor in = package.dataOf(object).tentative();
    return readObjectTags(package, in);
}

std::string readText(const Package& package, Cursor& in)
{
    constexpr std::uint8_t localisable = 0;
    constexpr std::uint8_t invariant = 0xFF;
    in.skip(kWordSize);
    switch (in.byte()) {
    case localisable:
        // The namespace and the key come first.
        in.string();
        in.string();
        return in.string();
    case invariant: return package.versions().has(kInvariantText) && in.boolean() ? in.string() : std::string();
    default: in.fail(); return {};
    }
}

} // namespace propscope::asset
