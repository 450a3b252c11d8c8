#pragma once

#include "core/model/CodeFact.h"

namespace propscope::fact {

/// A definition of Serialize that takes an archive.
struct SerializeBody : CodeFact {
    static constexpr Text kId = "serializeBody";
    bool callsParent = false;
    /// It gives the archive to a method, or to a function together with the object.
    bool handsOver = false;

    void fields(FactFields& field)
    {
        field.truth("callsParent", callsParent);
        field.truth("handsOver", handsOver);
    }
};

/// A name in such a body, with the most that the body does with it.
struct SerializedName : CodeFact {
    static constexpr Text kId = "serializedName";
    enum class Use : std::uint8_t { Named, SometimesArchived, AlwaysArchived };
    Text member;
    Use use = Use::Named;

    void fields(FactFields& field)
    {
        field.text("member", member);
        field.choice("use", use, {"", "sometimesArchived", "alwaysArchived"});
    }
};

/// A member is given an object that the function makes, or the function sets flags on the member's object.
struct ObjectCreation : CodeFact {
    static constexpr Text kId = "objectCreation";
    enum class Source : std::uint8_t {
        NewObject,
        SpawnActor,
        /// SetFlags on an object from elsewhere, or under a condition.
        Flagging,
        /// Any other value, recorded only beside a flagged one of the same file.
        Other,
    };
    Text member;
    Source source = Source::NewObject;
    /// RF_Transient and its kin.
    bool isTransient = false;
    bool isDuplicateTransient = false;
    bool isNonPieDuplicateTransient = false;
    bool isTextExportTransient = false;

    bool isFlagged() const
    {
        return isTransient || isDuplicateTransient || isNonPieDuplicateTransient || isTextExportTransient;
    }
    void fields(FactFields& field)
    {
        field.text("member", member);
        field.choice("source", source, {"", "spawnActor", "flagging", "other"});
        field.truth("transient", isTransient);
        field.truth("duplicateTransient", isDuplicateTransient);
        field.truth("nonPieDuplicateTransient", isNonPieDuplicateTransient);
        field.truth("textExportTransient", isTextExportTransient);
    }
};

} // namespace propscope::fact
