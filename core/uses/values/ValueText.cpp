#include "core/uses/values/ValueText.h"

#include "core/model/Redirects.h"
#include "core/model/TypeIndex.h"
#include "core/model/facts/Enumerators.h"
#include "core/uses/StoredMember.h"

namespace propscope {
namespace {

constexpr std::size_t kLongestShownValue = 200;

Text afterScope(Text name)
{
    return name.substr(name.rfind(':') + 1);
}

Text enumeratorLabel(const Project& project, const Type* type, Text stored)
{
    if (!type || type->kind() != TypeKind::Enum)
        return afterScope(stored);
    const Text name = afterScope(project.redirects().enumerator(*type, stored));
    const TypeDecl& decl = *type->decl;
    for (std::size_t at = 0; at < std::min(decl.storedEnumerators.size(), decl.enumerators.size()); ++at) {
        if (equalsIgnoringCase(afterScope(decl.storedEnumerators[at]), name))
            return decl.enumerators[at];
    }
    return name;
}

Text zeroEnumeratorOf(const Type& type)
{
    if (type.isBlueprint() && !type.decl->enumerators.empty())
        return type.decl->enumerators.front();
    for (const CodeFact* found : type.file->contents->facts) {
        if (const auto* zero = found->as<fact::ZeroEnumerator>(); zero && zero->scope == type.name())
            return zero->name;
    }
    return "0";
}

/// `Lamp_2` of `/Game/Map.Map:PersistentLevel.Lamp_2`.
Text shownReference(Text path)
{
    return path.contains(':') ? path.substr(path.find_last_of(".:") + 1) : shortNameOf(path);
}

class ValueWriter {
public:
    explicit ValueWriter(const Project& project) : m_project(project) {}

    std::string take() { return std::move(m_text); }

    /// `type` is that of the value or of its elements, and `key` that of a map's keys.
    void write(const Value& value, const Type* type, const Type* key = nullptr)
    {
        switch (value.form) {
        case ValueForm::Enumerator: m_text += enumeratorLabel(m_project, type, value.text); return;
        case ValueForm::Reference: m_text += shownReference(value.text); return;
        case ValueForm::Struct: return writeItems(value, "()", [&](const Value& item) { writeMember(item, type); });
        case ValueForm::List: return writeItems(value, "[]", [&](const Value& item) { write(item, type); });
        case ValueForm::Map: return writeItems(value, "{}", [&](const Value& item) { write(item, type, key); });
        default: break;
        }
        if (value.form == ValueForm::Entry && value.itemCount == 2) {
            write(value.items().front(), key);
            m_text += ": ";
            write(value.items().back(), type);
        } else {
            m_text += value.toString(kLongestShownValue);
        }
    }

private:
    template <typename WriteItem>
    void writeItems(const Value& value, Text brackets, WriteItem writeItem)
    {
        m_text += brackets.front();
        for (const Value& item : value.items()) {
            m_text += &item == value.firstItem ? "" : ", ";
            if (m_text.size() > kLongestShownValue) {
                m_text += "…";
                break;
            }
            writeItem(item);
        }
        m_text += brackets.back();
    }

    void writeMember(const Value& item, const Type* type)
    {
        const Property* member = type ? findStoredMember(m_project, *type, item.name, item.guid).property : nullptr;
        m_text.append(member ? member->name() : item.name).append("=");
        write(item, member ? member->type.value.target : nullptr, member ? member->type.key.target : nullptr);
    }

    const Project& m_project;
    std::string m_text;
};

/// `1.5` of `1.50f`, `2` of `2.f`. Empty for anything but a decimal literal.
std::string shownNumber(Text literal)
{
    if (literal.ends_with('f') || literal.ends_with('F'))
        literal.remove_suffix(1);
    if (literal.find_first_not_of("-.0123456789") != Text::npos || std::ranges::none_of(literal, isDigit))
        return {};
    const Text sign = literal.starts_with('-') ? "-" : "";
    literal.remove_prefix(sign.size());
    const Text whole = takeUntil(literal, '.');
    const Text fraction = literal.substr(0, literal.find_last_not_of('0') + 1);
    return concat(sign, whole.empty() ? "0" : whole, fraction.empty() ? "" : ".", fraction);
}

} // namespace

std::string shownValue(const Project& project, const Property* property, const Value& value)
{
    ValueWriter writer(project);
    writer.write(value, property ? property->type.value.target : nullptr,
                 property ? property->type.key.target : nullptr);
    return writer.take();
}

std::string shownExpression(const Property& property, Text expression)
{
    const ValueType& value = property.type.value;
    const bool isSingle = property.type.container == Container::None && property.decl->arraySize.empty();
    if (isSingle && value.kind != ValueKind::Struct && expression.starts_with('{') && expression.ends_with('}'))
        expression = trimmed(expression.substr(1, expression.size() - 2));
    if (expression.empty())
        return std::string(shownZero(property));
    if (std::string number = shownNumber(expression); !number.empty())
        return value.kind != ValueKind::Bool ? number : number == "0" ? "false" : "true";
    if (expression == "nullptr" || expression == "NULL" || expression == "NAME_None")
        return "None";
    constexpr Text textMacro = "TEXT(";
    if (expression.starts_with(textMacro) && expression.ends_with("\")"))
        return std::string(expression.substr(textMacro.size(), expression.size() - textMacro.size() - 1));
    const bool isName = std::ranges::all_of(expression, [](char c) { return isNameCharacter(c) || c == ':'; });
    return std::string(value.kind == ValueKind::Enum && isName ? afterScope(expression) : expression);
}

Text shownZero(const Property& property)
{
    const ValueType& value = property.type.value;
    switch (property.type.container) {
    case Container::Array:
    case Container::Set: return "[]";
    case Container::Map: return "{}";
    case Container::Optional: return "None";
    case Container::None: break;
    }
    if (value.kind == ValueKind::Bool)
        return "false";
    if (value.kind == ValueKind::Enum && value.target)
        return zeroEnumeratorOf(*value.target);
    if ((value.kind >= ValueKind::Int8 && value.kind <= ValueKind::Double) || value.kind == ValueKind::Enum)
        return "0";
    if (value.kind == ValueKind::String || value.kind == ValueKind::NarrowString ||
        value.kind == ValueKind::LocalisedText)
        return "\"\"";
    const bool isEmptyByDefault =
        value.kind == ValueKind::Name || (value.kind >= ValueKind::Object && value.kind <= ValueKind::FieldPath);
    return isEmptyByDefault ? "None" : "";
}

} // namespace propscope
