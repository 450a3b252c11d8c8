#include "core/readers/package/Tags.h"

#include "core/readers/package/Texts.h"

namespace propscope::asset {
namespace {

constexpr std::uint8_t kTagHasIndex = 0x01;
constexpr std::uint8_t kTagHasGuid = 0x02;
constexpr std::uint8_t kTagHasExtension = 0x04;
constexpr std::uint8_t kTagIsTrue = 0x10;
/// In a tag's extension byte and in the byte before an object's tags.
constexpr std::uint8_t kOverridable = 0x02;
constexpr std::uint8_t kHasExternalObjects = 0x04;
constexpr std::int64_t kTypeNodeSize = kNameSize + kWordSize;

void skipExtension(Cursor& in)
{
    const std::uint8_t extensions = in.byte();
    if ((extensions & kOverridable) != 0)
        in.skip(1 + kWordSize);
    if ((extensions & kHasExternalObjects) != 0)
        in.skip(kWordSize);
}

/// Until UE 5.3 the type is one name, and what else a tag holds depends on it.
void readFlatTag(const Package& package, Cursor& in, Tag& tag)
{
    const Versions& versions = package.versions();
    TagType& type = tag.type;
    type.kind = package.readName(in);
    const std::int32_t size = in.int32();
    tag.index = in.int32();
    if (type.is("StructProperty")) {
        type.name = package.readName(in);
        in.skip(kGuidSize);
    } else if (type.is("BoolProperty")) {
        tag.isTrue = in.byte() != 0;
    } else if (type.is("ByteProperty") || type.is("EnumProperty")) {
        type.name = package.readName(in);
    } else if (type.is("ArrayProperty") || type.is("OptionalProperty") ||
               (type.is("SetProperty") && versions.has(FileChange::SetAndMapTags))) {
        tag.inner[0].kind = package.readName(in);
    } else if (type.is("MapProperty") && versions.has(FileChange::SetAndMapTags)) {
        for (TagType& inner : tag.inner)
            inner.kind = package.readName(in);
    }
    if (versions.has(FileChange::TagGuid) && in.byte() != 0)
        tag.guid = in.guid();
    if (versions.has(FileChange::TagExtensions))
        skipExtension(in);
    tag.value = in.take(size);
}

void skipTypeNodes(Cursor& in, std::int64_t nodes)
{
    for (; nodes > 0 && in.ok(); --nodes) {
        in.skip(kNameSize);
        nodes += in.count(kTypeNodeSize);
    }
}

/// Reads the children of a node whose own name was read.
void readTypeName(const Package& package, Cursor& in, TagType& type)
{
    const std::int32_t children = in.count(kTypeNodeSize);
    if (children == 0)
        return;
    type.name = package.readName(in);
    skipTypeNodes(in, in.count(kTypeNodeSize) + children - 1);
}

/// From UE 5.4 the type is a tree of names, written depth first.
void readTreeTag(const Package& package, Cursor& in, Tag& tag)
{
    TagType& type = tag.type;
    type.kind = package.readName(in);
    if (type.is("ArrayProperty") || type.is("SetProperty") || type.is("MapProperty") || type.is("OptionalProperty")) {
        std::int32_t children = in.count(kTypeNodeSize);
        for (std::size_t i = 0; i < tag.inner.size() && children > 0; ++i, --children) {
            tag.inner[i].kind = package.readName(in);
            readTypeName(package, in, tag.inner[i]);
        }
        skipTypeNodes(in, children);
    } else {
        readTypeName(package, in, type);
    }
    const std::int32_t size = in.int32();
    const std::uint8_t flags = in.byte();
    if ((flags & kTagHasIndex) != 0)
        tag.index = in.int32();
    if ((flags & kTagHasGuid) != 0)
        tag.guid = in.guid();
    if ((flags & kTagHasExtension) != 0)
        skipExtension(in);
    tag.isTrue = (flags & kTagIsTrue) != 0;
    tag.value = in.take(size);
}

Object readObjectFrom(const Package& package, const Export& object, Cursor in)
{
    if (package.versions().has(FileChange::TagExtensions) && (in.byte() & kOverridable) != 0)
        in.skip(1);
    Tags tags(package, in);
    if (!object.isClassDefaults && in.boolean())
        in.skip(kGuidSize);
    return {std::move(tags), in};
}

} // namespace

std::optional<Tag> readTag(const Package& package, Cursor& in)
{
    const Name name = package.readName(in);
    if (name.is("None"))
        return std::nullopt;
    Tag tag{.name = name, .value = in};
    (package.versions().has(FileChange::TagTypeTree) ? readTreeTag : readFlatTag)(package, in, tag);
    // Zeros, and bytes that are no tags at all, would otherwise pass for any number of tags.
    if (!endsWithIgnoringCase(tag.type.kind.base, "Property"))
        in.fail();
    return in.ok() ? std::optional(tag) : std::nullopt;
}

bool hasInnerArrayTag(const Package& package)
{
    return package.versions().has(FileChange::InnerArrayTag) && !package.versions().has(FileChange::TagTypeTree);
}

Tags::Tags(const Package& package, Cursor& in) : m_package(&package)
{
    while (const std::optional<Tag> tag = readTag(package, in))
        m_tags.push_back(*tag);
}

const Tag* Tags::find(Text key) const
{
    const auto found = std::ranges::find_if(m_tags, [key](const Tag& tag) { return tag.name.is(key); });
    return found == m_tags.end() ? nullptr : &*found;
}

bool Tags::flag(Text key) const
{
    const Tag* tag = find(key);
    return tag && tag->isTrue;
}

std::int32_t Tags::integer(Text key) const
{
    const Tag* tag = find(key);
    return tag ? Cursor(tag->value).int32() : 0;
}

Guid Tags::guid(Text key) const
{
    const Tag* tag = find(key);
    return tag ? Cursor(tag->value).guid() : Guid();
}

Ref Tags::ref(Text key) const
{
    const Tag* tag = find(key);
    if (!tag)
        return Ref::Null;
    Cursor in = tag->value;
    return m_package->readRef(in);
}

std::vector<Ref> Tags::refs(Text key) const
{
    const Tag* tag = find(key);
    if (!tag)
        return {};
    Cursor in = tag->value;
    std::vector<Ref> items(static_cast<std::size_t>(in.count(kWordSize)));
    for (Ref& item : items)
        item = m_package->readRef(in);
    return items;
}

std::string Tags::name(Text key) const
{
    const Tag* tag = find(key);
    if (!tag)
        return {};
    Cursor in = tag->value;
    if (tag->type.is("StrProperty"))
        return in.string();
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

Tags Tags::members(Text key) const
{
    const Tag* tag = find(key);
    if (!tag)
        return Tags(*m_package);
    Cursor in = tag->value;
    return {*m_package, in};
}

std::vector<Tags> Tags::structs(Text key) const
{
    const Tag* tag = find(key);
    if (!tag)
        return {};
    Cursor in = tag->value;
    const std::int32_t count = in.count(kNameSize);
    if (count > 0 && hasInnerArrayTag(*m_package)) {
        if (const std::optional<Tag> inner = readTag(*m_package, in))
            in = inner->value;
    }
    std::vector<Tags> items;
    while (std::ssize(items) < count && in.ok())
        items.emplace_back(*m_package, in);
    return items;
}

Object readObject(const Package& package, const Export& object)
{
    return readObjectFrom(package, object, package.dataOf(object));
}

Object readObjectTentatively(const Package& package, const Export& object)
{
    return readObjectFrom(package, object, package.at(0).tentative().from(object.offset).take(object.size));
}

} // namespace propscope::asset
