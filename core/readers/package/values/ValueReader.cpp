#include "core/readers/package/values/ValueReader.h"

#include "core/readers/package/Texts.h"
#include "core/readers/package/values/Layouts.h"

#include <charconv>

namespace propscope::asset {
namespace {

constexpr int kDeepestValue = 48;
/// A byte can stand for a Value, so these two keep a package from filling the memory. Longer lists of numbers or
/// vectors are bulk data.
constexpr std::int32_t kMostPlainItems = 1024;
constexpr std::int64_t kMostValues = 2'000'000;

TagType typeNamed(Text kind, Text name = {})
{
    return {{kind}, {name}};
}

/// Before UE 5.4 a container names neither its structs nor its enums.
std::vector<TagType> candidatesFor(const TagType& type)
{
    std::vector<TagType> candidates;
    if (type.name.base.empty() && type.is("StructProperty")) {
        for (const Text name : likelyStructs())
            candidates.push_back(typeNamed("StructProperty", name));
        return candidates;
    }
    candidates.push_back(type);
    if (type.name.base.empty() && type.is("ByteProperty"))
        candidates.push_back(typeNamed("EnumProperty"));
    return candidates;
}

bool isWhole(const Cursor& in)
{
    return in.ok() && in.remaining() == 0;
}

bool mayHoldTags(const TagType& type)
{
    return type.is("StructProperty") && !nativeStructNamed(type.name.base);
}

} // namespace

ValueReader::ValueReader(const Package& package, Pool& pool, std::int64_t largest)
    : m_package(package), m_pool(pool), m_largest(largest), m_valuesLeft(kMostValues)
{
}

template <typename Number>
Value ValueReader::number(Cursor& in)
{
    std::array<char, 32> text{};
    const char* const end = std::to_chars(text.data(), text.data() + text.size(), in.read<Number>()).ptr;
    return scalar(ValueForm::Number, {text.data(), static_cast<std::size_t>(end - text.data())});
}

Value ValueReader::compound(ValueForm form, const Items& items)
{
    return {
        .firstItem = m_pool.keep(items).data(), .itemCount = static_cast<std::uint32_t>(items.size()), .form = form};
}

Value ValueReader::readTagged(const Tag& tag, int depth)
{
    Cursor in = tag.value.tentative();
    const std::int64_t size = in.remaining();
    Value value;
    if (size > m_largest) {
        in.fail();
    } else if (tag.type.is("BoolProperty")) {
        value = {.text = tag.isTrue ? "true" : "false", .form = ValueForm::Bool};
    } else if (!tag.inner[0].kind.base.empty()) {
        value = readContainer(tag, in, depth);
    } else {
        const bool isEnum = size == kNameSize && tag.type.is("ByteProperty");
        value = readSingle(isEnum ? typeNamed("EnumProperty") : tag.type, in, depth);
        // Some structs changed from tags to a layout of their own between releases.
        if (!isWhole(in) && tag.type.is("StructProperty") && !mayHoldTags(tag.type)) {
            in = tag.value.tentative();
            value = readMembers({}, in, depth);
        }
    }
    if (!isWhole(in))
        value = scalar(ValueForm::Undecoded, std::to_string(size));
    if (value.type.empty()) {
        const Name& named = tag.type.name;
        value.type = (named.base.empty() || named.is("None") ? tag.type.kind : named).keptIn(m_pool);
    }
    value.name = tag.name.keptIn(m_pool);
    value.index = tag.index;
    value.guid = tag.guid;
    return value;
}

Value ValueReader::readContainer(const Tag& tag, Cursor& in, int depth)
{
    for (const TagType& first : candidatesFor(tag.inner[0])) {
        for (const TagType& second : candidatesFor(tag.inner[1])) {
            Cursor trial = in;
            const Value value = readItems(tag, first, second, trial, depth + 1);
            if (isWhole(trial)) {
                in = trial;
                return value;
            }
            // Its inner tag names the struct, so no other could fit.
            if (tag.type.is("ArrayProperty") && first.is("StructProperty") && hasInnerArrayTag(m_package)) {
                in.fail();
                return {};
            }
        }
    }
    in.fail();
    return {};
}

Value ValueReader::readItems(const Tag& tag, const TagType& first, const TagType& second, Cursor& in, int depth)
{
    const Layout layout = layoutOf(tag.type.kind.base);
    if (layout == Layout::Optional)
        return in.boolean() ? readSingle(first, in, depth) : scalar(ValueForm::Reference, "None");

    Items items;
    if (layout != Layout::Array) {
        // A count of -1 replaces all of the archetype's keys.
        const std::int32_t removed = in.int32();
        if (removed < -1 || removed > std::min<std::int64_t>(in.remaining(), kMostPlainItems))
            in.fail();
        while (std::ssize(items) < removed && in.ok())
            items.push_back(compound(ValueForm::Removed, {readSingle(first, in, depth)}));
    }
    std::int32_t left = in.count(1);
    TagType element = first;
    if (layout == Layout::Array && first.is("StructProperty") && hasInnerArrayTag(m_package) && in.remaining() > 0) {
        const std::optional<Tag> inner = readTag(m_package, in);
        if (!inner || in.remaining() != 0) {
            in.fail();
            return {};
        }
        element = inner->type;
        in = inner->value;
    }
    if (left > kMostPlainItems && !mayHoldTags(element) && !mayHoldTags(second))
        in.fail();
    for (; left > 0 && in.ok(); --left) {
        items.push_back(readSingle(element, in, depth));
        if (layout == Layout::Map)
            items.back() = compound(ValueForm::Entry, {items.back(), readSingle(second, in, depth)});
    }
    return in.ok() ? compound(layout == Layout::Map ? ValueForm::Map : ValueForm::List, items) : Value();
}

Value ValueReader::readSingle(const TagType& type, Cursor& in, int depth)
{
    if (depth > kDeepestValue || --m_valuesLeft < 0) {
        in.fail();
        return {};
    }
    switch (layoutOf(type.kind.base)) {
    case Layout::Bool: return {.text = in.byte() != 0 ? "true" : "false", .form = ValueForm::Bool};
    case Layout::Byte:
        if (type.name.base.empty() || type.name.is("None"))
            return number<std::uint8_t>(in);
        [[fallthrough]];
    case Layout::Enum: return {.text = m_package.readName(in).keptIn(m_pool), .form = ValueForm::Enumerator};
    case Layout::Int8: return number<std::int8_t>(in);
    case Layout::Int16: return number<std::int16_t>(in);
    case Layout::Int32: return number<std::int32_t>(in);
    case Layout::Int64: return number<std::int64_t>(in);
    case Layout::UInt16: return number<std::uint16_t>(in);
    case Layout::UInt32: return number<std::uint32_t>(in);
    case Layout::UInt64: return number<std::uint64_t>(in);
    case Layout::Float: return number<float>(in);
    case Layout::Double: return number<double>(in);
    case Layout::Name: return {.text = m_package.readName(in).keptIn(m_pool), .form = ValueForm::String};
    case Layout::String: return scalar(ValueForm::String, in.string());
    case Layout::NarrowString: return scalar(ValueForm::String, in.narrowString());
    case Layout::LocalisedText: return scalar(ValueForm::String, readText(m_package, in));
    case Layout::Object: return scalar(ValueForm::Reference, m_package.pathOf(m_package.readRef(in)));
    case Layout::SoftObject: return scalar(ValueForm::Reference, m_package.readSoftPath(in));
    case Layout::Guid: return scalar(ValueForm::String, in.guid().toString());
    case Layout::Delegate: return scalar(ValueForm::Reference, readDelegate(in));
    case Layout::MulticastDelegate: {
        const Tag list{.type = typeNamed("ArrayProperty"), .value = in};
        return readItems(list, typeNamed("DelegateProperty"), {}, in, depth + 1);
    }
    case Layout::FieldPath: {
        std::string path;
        for (std::int32_t left = in.count(kNameSize); left > 0 && in.ok(); --left)
            path += ":" + m_package.readName(in).toString();
        return scalar(ValueForm::Reference, m_package.pathOf(m_package.readRef(in)) + path);
    }
    case Layout::Struct: return readStruct(type.name.base, in, depth + 1);
    default: in.fail(); return {};
    }
}

std::string ValueReader::readDelegate(Cursor& in) const
{
    const std::string object = m_package.pathOf(m_package.readRef(in));
    return concat(object, ".", m_package.readName(in).toString());
}

Value ValueReader::readStruct(Text name, Cursor& in, int depth)
{
    if (const NativeStruct* layout = nativeStructNamed(name))
        return readNative(*layout, in, depth);
    if (name == "InstancedStruct")
        return readInstancedStruct(in, depth);
    if (name == "KeyHandleMap")
        return {.form = ValueForm::Struct};
    if (name == "GameplayTagContainer") {
        const Tag list{.type = typeNamed("ArrayProperty"), .value = in};
        return readItems(list, typeNamed("NameProperty"), {}, in, depth);
    }
    if (name != "PerPlatformFloat" && name != "PerPlatformInt")
        return readMembers(name, in, depth);

    const TagType type = typeNamed(name == "PerPlatformInt" ? "IntProperty" : "FloatProperty");
    const bool isCooked = in.boolean();
    Items platforms{readSingle(type, in, depth)};
    platforms.back().name = "Default";
    for (std::int32_t left = isCooked ? 0 : in.count(kNameSize); left > 0 && in.ok(); --left) {
        const Text platform = m_package.readName(in).keptIn(m_pool);
        platforms.emplace_back(readSingle(type, in, depth)).name = platform;
    }
    return compound(ValueForm::Struct, platforms);
}

Value ValueReader::readMembers(Text name, Cursor& in, int depth)
{
    Items members;
    while (const std::optional<Tag> tag = readTag(m_package, in))
        members.push_back(readTagged(*tag, depth + 1));
    if (!in.ok())
        return {};
    Value value = compound(ValueForm::Struct, members);
    value.type = m_pool.keep(name);
    return value;
}

Value ValueReader::readNative(const NativeStruct& layout, Cursor& in, int depth)
{
    const auto readMember = [&](Text type) {
        if (type == "Real")
            return m_package.versions().has(FileChange::DoubleVectors) ? number<double>(in) : number<float>(in);
        return readSingle(type.ends_with("Property") ? typeNamed(type) : typeNamed("StructProperty", type), in, depth);
    };
    if (layout.members.empty())
        return readMember(layout.memberType);
    Items members;
    for (Text rest = layout.members; !rest.empty();) {
        Text type = takeUntil(rest, ' ');
        const Text name = takeUntil(type, ':');
        members.emplace_back(readMember(type.empty() ? layout.memberType : type)).name = name;
    }
    if (layout.name == "Color")
        std::swap(members[0], members[2]);
    Value value = compound(ValueForm::Struct, members);
    value.type = layout.name;
    return value;
}

Value ValueReader::readInstancedStruct(Cursor& in, int depth)
{
    constexpr std::uint32_t oldMarker = 0xABABABAB;
    if (Cursor(in).read<std::uint32_t>() == oldMarker)
        in.skip(kWordSize + 1);
    const Ref type = m_package.readRef(in);
    Cursor contents = in.take(in.int32());
    if (type == Ref::Null)
        return scalar(ValueForm::Reference, "None");
    const std::int64_t size = contents.remaining();
    Value value = readSingle(typeNamed("StructProperty", m_package.nameOf(type).base), contents, depth);
    if (!isWhole(contents))
        value = scalar(ValueForm::Undecoded, std::to_string(size));
    value.type = m_pool.keep(m_package.pathOf(type));
    return value;
}

} // namespace propscope::asset
