#include "core/readers/package/Texts.h"

namespace propscope::asset {
namespace {

/// ETextHistoryType.
enum class TextKind : std::uint8_t {
    Localisable = 0,
    NamedFormat = 1,
    OrderedFormat = 2,
    ArgumentFormat = 3,
    Number = 4,
    Percent = 5,
    Transform = 10,
    StringTable = 11,
    Invariant = 0xFF,
};

/// EFormatArgumentType.
enum class ArgumentKind : std::uint8_t { Int, UInt, Float, Double, Nested, Gender };

constexpr int kDeepestText = 16;

void skipArgument(const Package& package, Cursor& in, bool hasNarrowIntegers, int depth)
{
    switch (ArgumentKind{in.byte()}) {
    case ArgumentKind::Int: in.skip(hasNarrowIntegers ? kWordSize : 2 * kWordSize); break;
    case ArgumentKind::UInt:
    case ArgumentKind::Double: in.skip(2 * kWordSize); break;
    case ArgumentKind::Float: in.skip(kWordSize); break;
    case ArgumentKind::Nested: readText(package, in, depth + 1); break;
    case ArgumentKind::Gender: in.skip(1); break;
    default: in.fail();
    }
}

std::string readFormatText(const Package& package, Cursor& in, TextKind kind, int depth)
{
    std::string pattern = readText(package, in, depth + 1);
    const bool hasNarrowIntegers = kind == TextKind::ArgumentFormat && !package.versions().has(kWideTextArguments);
    for (std::int32_t left = in.count(2); left > 0 && in.ok(); --left) {
        if (kind != TextKind::OrderedFormat)
            in.string();
        skipArgument(package, in, hasNarrowIntegers, depth);
    }
    return pattern;
}

} // namespace

std::string readText(const Package& package, Cursor& in, int depth)
{
    const Versions& versions = package.versions();
    if (depth > kDeepestText)
        in.fail();
    in.skip(kWordSize);
    std::string text;
    switch (const TextKind kind{in.byte()}) {
    case TextKind::Localisable:
        // The namespace and the key come first, and notes for translators last.
        in.string();
        in.string();
        text = in.string();
        if (versions.has(kTextNotes))
            in.string();
        break;
    case TextKind::NamedFormat:
    case TextKind::OrderedFormat:
    case TextKind::ArgumentFormat: text = readFormatText(package, in, kind, depth); break;
    case TextKind::Number:
    case TextKind::Percent:
        skipArgument(package, in, false, depth);
        if (constexpr std::int64_t optionsSize = 21; in.boolean())
            in.skip(optionsSize + (versions.has(kTextSignOption) ? kWordSize : 0));
        in.string();
        break;
    case TextKind::Transform:
        text = readText(package, in, depth + 1);
        in.skip(1);
        break;
    case TextKind::StringTable:
        text = package.readName(in).toString() + ":";
        text += in.string();
        break;
    case TextKind::Invariant:
        if (versions.has(kInvariantText) && in.boolean())
            text = in.string();
        break;
    default: in.fail();
    }
    return text;
}

} // namespace propscope::asset
