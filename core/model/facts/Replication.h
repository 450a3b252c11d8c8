#pragma once

#include "core/model/CodeFact.h"

namespace propscope::fact {

/// A definition of GetLifetimeReplicatedProps. A report without ReplicationSwitch has only `isOpaque`.
struct ReplicationList : CodeFact {
    static constexpr Text kId = "replicationList";
    /// It registers in a way that was not read, first on `opaqueLine`.
    bool isOpaque = false;
    Line opaqueLine;
    /// The class whose list it begins with, usually "Super". Empty if it calls none.
    Text inherits;
    /// It calls GetLifetimeBlueprintReplicationList.
    bool addsBlueprintVariables = false;
    /// The macros compile only where the parameter is named OutLifetimeProps.
    bool takesMacros = false;

    void fields(FactFields& field)
    {
        field.choice("detail", isOpaque, {"", "opaque"});
        if (isOpaque)
            field.number("opaqueLine", opaqueLine.number);
        field.text("inherits", inherits);
        field.truth("addsBlueprintVariables", addsBlueprintVariables);
        field.truth("takesMacros", takesMacros);
    }
};

/// A DOREPLIFETIME, DISABLE_REP... or like macro. A report without ReplicationSwitch has only the two names.
struct Registration : CodeFact {
    static constexpr Text kId = "replication";
    static constexpr Text kAllProperties = "*";
    enum class Form : std::uint8_t {
        Adds,
        /// RESET_REPLIFETIME and its kin change an inherited entry.
        Changes,
        Disables,
        /// With kAllProperties: those of the class's ancestors too.
        DisablesInherited,
        /// It depends on an `if`, or on parameters that were not read.
        Unread,
    };
    Text property;
    Text className;
    Form form = Form::Adds;
    /// Such as COND_OwnerOnly; empty for COND_None.
    Text condition;
    bool isPushBased = false;
    bool notifiesAlways = false;

    void fields(FactFields& field)
    {
        field.text("subject", property);
        field.text("detail", className);
        field.choice("form", form, {"", "changes", "disables", "disablesInherited", "unread"});
        field.text("condition", condition);
        field.truth("pushBased", isPushBased);
        field.truth("notifiesAlways", notifiesAlways);
    }
};

/// An assignment to bReplicates, or a call of SetReplicates, SetIsReplicated or SetIsReplicatedByDefault.
struct ReplicationSwitch : CodeFact {
    static constexpr Text kId = "replicationSwitch";
    enum class Setting : std::uint8_t { Unread, On, Off };
    /// The variable that it is applied to; empty for the object itself.
    Text target;
    Setting setting = Setting::Unread;

    void fields(FactFields& field)
    {
        field.text("target", target);
        field.choice("setting", setting, {"", "on", "off"});
    }
};

/// A macro that names a class and one of its replicated properties, outside the registration.
struct ReplicationMacro : CodeFact {
    static constexpr Text kId = "replicationMacro";
    enum class Purpose : std::uint8_t {
        /// `property` is kAllProperties where the macro takes an FProperty.
        MarksDirty,
        /// DOREPLIFETIME_ACTIVE_OVERRIDE and its kin. `argument` says when.
        SetsActive,
        /// Sets a dynamic condition to `argument`.
        SetsCondition,
        /// GAMEPLAYATTRIBUTE_REPNOTIFY
        ReportsAttribute,
    };
    Text property;
    Text className;
    Purpose purpose = Purpose::MarksDirty;
    Text argument;

    void fields(FactFields& field)
    {
        field.text("property", property);
        field.text("class", className);
        field.choice("purpose", purpose, {"", "setsActive", "setsCondition", "reportsAttribute"});
        field.text("argument", argument);
    }
};

/// A function writes a property that its file registers as push-based, and neither it nor a function that it calls or
/// is called by marks that property dirty.
struct UnmarkedWrite : CodeFact {
    static constexpr Text kId = "unmarkedWrite";
    Text property;
    /// The struct member that is written, if only one is.
    Text part;

    void fields(FactFields& field)
    {
        field.text("property", property);
        field.text("part", part);
    }
};

/// A call of AddReplicatedSubObject, ReplicateSubobject or the like.
struct SubobjectSending : CodeFact {
    static constexpr Text kId = "subobjectSending";
    /// The last name of the object's expression. Empty if that ends otherwise.
    Text object;

    void fields(FactFields& field) { field.text("object", object); }
};

} // namespace propscope::fact
