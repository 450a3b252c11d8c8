#include "core/readers/package/blueprint/DefaultValues.h"

#include <charconv>

namespace propscope::asset {
namespace {

/// The shortest text that reads back as the same number.
template <typename Number>
std::string readNumberText(Cursor& in)
{
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), in.read<Number>()).ptr};
}

std::string readValueText(const Package& package, const Tag& tag, Cursor& in)
{
    if (tag.type.is("BoolProperty"))
        return tag.isTrue ? "true" : "false";
    if (tag.type.is("IntProperty"))
        return readNumberText<std::int32_t>(in);
    if (tag.type.is("Int64Property"))
        return readNumberText<std::int64_t>(in);
    if (tag.type.is("FloatProperty"))
        return readNumberText<float>(in);
    if (tag.type.is("DoubleProperty"))
        return readNumberText<double>(in);
    if (tag.type.is("ByteProperty") && in.remaining() == 1)
        return readNumberText<std::uint8_t>(in);
    if (tag.type.is("ByteProperty") || tag.type.is("EnumProperty") || tag.type.is("NameProperty"))
        return package.readName(in).toString();
    if (tag.type.is("StrProperty"))
        return in.string();
    if (tag.type.is("TextProperty"))
        return readText(package, in);
    if (tag.type.is("ObjectProperty"))
        return package.pathOf(package.readRef(in));
    return {};
}

} // namespace

DefaultValues::DefaultValues(const Package& package, const Export* generated) : m_package(package)
{
    const auto exports = package.exports();
    const auto defaults = std::ranges::find_if(exports, [generated](const Export& object) {
        return generated && object.isClassDefaults && object.type == generated->self;
    });
    if (defaults == exports.end())
        return;
    // A native parent may save data of its own before the tags.
    const Tags tags = readTagsTentatively(package, *defaults);
    for (const Tag& tag : tags.all())
        m_tags.emplace(lowered(tag.name.toString()), tag);
}

std::string DefaultValues::of(Text variable) const
{
    const auto found = m_tags.find(lowered(variable));
    if (found == m_tags.end())
        return {};
    Cursor in = found->second.value;
    const std::string text = readValueText(m_package, found->second, in);
    return in.ok() ? text : std::string();
}

} // namespace propscope::asset
