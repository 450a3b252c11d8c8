#include "core/link/FlagDerivation.h"

#include "core/link/Specifiers.h"

namespace propscope {
namespace {

constexpr EngineVersion kFirstWithNonNullableFlag{5, 1};
constexpr EngineVersion kFirstWithInstancedMapKeys{5, 0};

constexpr PropertyFlags kInstancing{PropertyFlag::InstancedReference, PropertyFlag::ExportObject};
constexpr PropertyFlags kHoldsInstanced{PropertyFlag::InstancedReference, PropertyFlag::ContainsInstancedReference};

class Derivation {
public:
    Derivation(const Property& property, const Markup& markup, EngineVersion version, std::vector<FlagReason>* reasons)
        : m_property(property), m_markup(markup), m_version(version), m_reasons(reasons)
    {
    }

    DerivedFlags run()
    {
        fromSpecifiers();
        fromMetadata();
        fromAccess();
        fromContext();
        fromWrapper(m_property.type.value);
        fromValue(m_property.type.value);
        fromContainer();
        return result();
    }

private:
    DerivedFlags result() const { return {m_certain | m_likely, m_unknown.without(m_certain)}; }

    template <typename... Arguments>
    void record(PropertyFlags flags, FlagState state, Location where, Phrase phrase, const Arguments&... arguments)
    {
        for (const PropertyFlag flag : flagsIn(flags))
            m_reasons->push_back({flag, state, Message(phrase, arguments...), where});
    }

    template <typename... Arguments>
    void set(PropertyFlags flags, Location where, Phrase phrase, const Arguments&... arguments)
    {
        if (m_reasons)
            record(flags.without(m_certain), FlagState::Set, where, phrase, arguments...);
        m_certain |= flags;
    }

    void doubt(PropertyFlags flags, Text missing, bool likely)
    {
        if (m_reasons)
            record(
                flags, FlagState::Unknown, here(),
                likely
                    ? Phrase("flag-reason",
                             "Likely from the name, but %1 was not found. Open the plugin or engine that declares it.")
                    : Phrase("flag-reason",
                             "Depends on %1, which is not fully known. Open the plugin or engine that declares it."),
                missing);
        m_unknown |= flags;
        m_likely |= likely ? flags : PropertyFlags();
    }

    Location here() const { return m_property.location(); }
    Location macro() const
    {
        return {m_property.owner->file, m_markup.line.known() ? m_markup.line : m_property.decl->line};
    }

    void fromSpecifiers()
    {
        bool hasGetter = false;
        for (const Entry& entry : m_markup.specifiers) {
            const SpecifierInfo* specifier = specifierNamed(entry.key);
            if (!specifier || m_version < specifier->since)
                continue;
            set(specifier->flags, macro(), Phrase("flag-reason", "From the specifier %1."), specifier->name);
            hasGetter |= specifier->name == "BlueprintGetter";
        }
        if (hasGetter && !m_markup.specifier("BlueprintSetter") && !m_markup.specifier("BlueprintReadWrite"))
            set(PropertyFlag::BlueprintReadOnly, macro(),
                Phrase("flag-reason",
                       "It has a BlueprintGetter, but neither a BlueprintSetter nor BlueprintReadWrite."));
    }

    void fromMetadata()
    {
        using enum PropertyFlag;
        if (m_markup.meta("ExposeOnSpawn"))
            set(ExposeOnSpawn, macro(),
                Phrase("flag-reason", "From the metadata key ExposeOnSpawn, whatever its value."));
        if (m_markup.metadata.empty() || m_property.owner->kind() != TypeKind::Struct)
            return;
        const auto pin = [this](Text key, PropertyFlags flags) {
            if (m_markup.meta(key))
                set(flags, macro(), Phrase("flag-reason", "From the metadata key %1 on a struct member."), key);
        };
        pin("Constant", {Edit, BlueprintVisible, EditConst});
        pin("Input", {Edit, BlueprintVisible});
        pin("Visible", {Edit, BlueprintVisible});
        if (!m_certain.has(BlueprintVisible))
            pin("Output", {BlueprintVisible, BlueprintReadOnly});
    }

    void fromAccess()
    {
        using enum PropertyFlag;
        switch (m_property.decl->access) {
        case Access::Public:
            set(NativeAccessSpecifierPublic, here(), Phrase("flag-reason", "The member is public."));
            break;
        case Access::Protected:
            set({NativeAccessSpecifierProtected, Protected}, here(), Phrase("flag-reason", "The member is protected."));
            break;
        case Access::Private:
            set(NativeAccessSpecifierPrivate, here(), Phrase("flag-reason", "The member is private."));
            break;
        }
    }

    void fromContext()
    {
        const Type& owner = *m_property.owner;
        if (m_property.decl->traits.has(MemberTrait::EditorOnlyData))
            set(PropertyFlag::EditorOnly, here(), Phrase("flag-reason", "It is declared under WITH_EDITORONLY_DATA."));
        if (m_property.reflectedName().size() != m_property.name().size())
            set(PropertyFlag::Deprecated, here(), Phrase("flag-reason", "The name ends in _DEPRECATED."));
        if (owner.traits.has(TypeTrait::Const)) {
            const Type& source = originOf(owner, TypeTrait::Const);
            set(PropertyFlag::BlueprintReadOnly, source.location(),
                Phrase("flag-reason", "%1 is a Const class, which makes every member read-only."), source.name());
        } else if (owner.unknownTraits.has(TypeTrait::Const)) {
            doubt(PropertyFlag::BlueprintReadOnly, missingAncestorOf(owner), false);
        }
    }

    void fromWrapper(const ValueType& value)
    {
        if (value.wrapper == Wrapper::None || value.wrapper == Wrapper::RawPointer ||
            value.wrapper == Wrapper::EnumAsByte)
            return;
        PropertyFlags flags = PropertyFlag::UObjectWrapper;
        if (value.wrapper == Wrapper::ObjectPtr && m_version >= kFirstWithTObjectPtrFlag)
            flags |= PropertyFlag::TObjectPtr;
        if (value.wrapper == Wrapper::AutoWeakPtr)
            flags |= PropertyFlag::AutoWeak;
        if (value.wrapper == Wrapper::NonNullPtr && m_version >= kFirstWithNonNullableFlag)
            flags |= PropertyFlag::NonNullable;
        set(flags, here(), Phrase("flag-reason", "From the type, %1."), m_property.typeName);
    }

    void fromValue(const ValueType& value)
    {
        switch (value.kind) {
        case ValueKind::Object: fromObject(value); break;
        case ValueKind::Struct: fromStruct(value); break;
        case ValueKind::Delegate:
        case ValueKind::MulticastDelegate:
            set(PropertyFlag::InstancedReference, here(), Phrase("flag-reason", "%1 is a dynamic delegate."),
                value.name);
            break;
        case ValueKind::Unresolved:
            if (m_certain.hasAny({PropertyFlag::BlueprintAssignable, PropertyFlag::BlueprintCallable}))
                set(PropertyFlag::InstancedReference, here(),
                    Phrase("flag-reason", "%1 must be a dynamic delegate, since only those take these specifiers."),
                    value.name);
            else if (value.name.starts_with('F'))
                doubt(kHoldsInstanced, value.name, false);
            break;
        default: break;
        }
    }

    void fromObject(const ValueType& value)
    {
        if (!value.target) {
            doubt(kInstancing, value.name, isNamedLikeInstancedClass(value.name));
        } else if (value.target->unknownTraits.has(TypeTrait::DefaultToInstanced)) {
            doubt(kInstancing, missingAncestorOf(*value.target),
                  value.target->traits.has(TypeTrait::DefaultToInstanced));
        } else if (value.target->traits.has(TypeTrait::DefaultToInstanced)) {
            const Type& source = originOf(*value.target, TypeTrait::DefaultToInstanced);
            set(kInstancing, source.location(),
                &source == value.target ? Phrase("flag-reason", "%1 is DefaultToInstanced.")
                                        : Phrase("flag-reason", "%1 inherits DefaultToInstanced from %2."),
                value.target->name(), source.name());
        }
    }

    void fromStruct(const ValueType& value)
    {
        constexpr TypeTrait trait = TypeTrait::ContainsInstancedReference;
        const bool holds = value.target && value.target->traits.has(trait);
        if (!value.target || value.target->unknownTraits.has(trait))
            doubt(PropertyFlag::ContainsInstancedReference, value.name, holds);
        else if (holds)
            set(PropertyFlag::ContainsInstancedReference, value.target->location(),
                Phrase("flag-reason", "%1 holds an instanced reference or a delegate."), value.target->name());
    }

    /// A container does not refer to an instanced object itself; it contains such references.
    void fromContainer()
    {
        if (m_property.type.container == Container::None)
            return;
        Derivation key(m_property, m_markup, m_version, nullptr);
        if (m_property.type.hasKey() && m_version >= kFirstWithInstancedMapKeys)
            key.fromValue(m_property.type.key);
        if ((m_certain | key.m_certain).hasAny(kHoldsInstanced))
            set(PropertyFlag::ContainsInstancedReference, here(),
                Phrase("flag-reason", "The container's elements are or hold instanced references."));
        else if ((m_unknown | key.m_unknown).hasAny(kHoldsInstanced))
            doubt(PropertyFlag::ContainsInstancedReference,
                  m_unknown.hasAny(kHoldsInstanced) ? m_property.type.value.name : m_property.type.key.name,
                  (m_likely | key.m_likely).hasAny(kHoldsInstanced));
        for (PropertyFlags* flags : {&m_certain, &m_likely, &m_unknown})
            *flags = flags->without({PropertyFlag::InstancedReference, PropertyFlag::PersistentInstance});
    }

    static const Type& originOf(const Type& type, TypeTrait trait)
    {
        const Type* source = &type;
        while (source->parent && source->parent->traits.has(trait))
            source = source->parent;
        return *source;
    }

    static Text missingAncestorOf(const Type& type)
    {
        const Type* broken = type.brokenAncestor();
        return broken && !broken->parentName().empty() ? broken->parentName() : type.name();
    }

    const Property& m_property;
    const Markup& m_markup;
    EngineVersion m_version;
    std::vector<FlagReason>* m_reasons;
    PropertyFlags m_certain;
    PropertyFlags m_likely;
    PropertyFlags m_unknown;
};

} // namespace

DerivedFlags deriveFlags(const Property& property, const Markup& markup, EngineVersion version,
                         std::vector<FlagReason>* reasons)
{
    using enum PropertyFlag;
    DerivedFlags derived = Derivation(property, markup, version, reasons).run();
    if (property.owner->decl->gaps.has(Gap::Specifiers))
        derived.unknown |=
            {Edit, EditConst, DisableEditOnInstance, DisableEditOnTemplate, BlueprintVisible, BlueprintReadOnly};
    return derived;
}

DerivedFlags givenFlags(const Property& property, EngineVersion version)
{
    PropertyFlags flags = property.decl->givenFlags;
    if (property.owner->file->origin == Origin::BuiltIn && version < kFirstWithTObjectPtrFlag)
        flags = flags.without(PropertyFlag::TObjectPtr);
    return {flags, (~property.decl->givenMask).without(kLinkTimeFlags)};
}

bool isNamedLikeInstancedClass(Text name)
{
    return name.starts_with('U') &&
           (name.ends_with("Component") || name.ends_with("Widget") || name.ends_with("AttributeSet"));
}

} // namespace propscope
