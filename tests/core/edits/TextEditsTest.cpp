#include "core/edits/TextEdits.h"

#include "core/edits/JsonSetting.h"
#include "core/edits/MacroEditor.h"
#include "core/edits/Placement.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"

namespace propscope::test {

class TextEditsTest : public QObject {
    Q_OBJECT

    using Kind = Edit::Kind;

    static std::string editedArguments(Text text, const std::function<void(MacroEditor&)>& edit)
    {
        MacroEditor macro(text, 0);
        edit(macro);
        return spliced(text, macro.replacements());
    }

    static std::string applied(const Fix& fix, Text text)
    {
        std::vector<Replacement> all;
        for (const TextEdit& edit : fix.textEdits) {
            const auto placed = EditPlacer(text, kNewestEngine).place(edit);
            if (!placed)
                return "(no place)";
            all.insert(all.end(), placed->begin(), placed->end());
        }
        return putInOrder(all) ? spliced(text, all) : "(overlap)";
    }

    /// The body of ALamp after the edit, which gets the class and its member A.
    static std::string editedBody(Text body, Edit edit)
    {
        constexpr Text head = "UCLASS()\nclass ALamp : public AActor\n{\n\tGENERATED_BODY()\n";
        const std::string header = concat(head, body);
        const ProjectPtr project = projectOf(header);
        const Subject subject = subjectOf(*project, "ALamp::A");
        edit.property = &subject.leaf();
        edit.type = edit.kind > Kind::Initialise ? subject.object : nullptr;
        return applied(fixFromEdits({}, {edit}, &subject), header).substr(head.size());
    }

    static std::string withStatement(const std::string& code, std::uint32_t line)
    {
        const ProjectPtr project = projectOf({{"Lamp.cpp", code}});
        const Edit edit{.kind = Kind::AddStatement,
                        .name = "List",
                        .value = "Add(A);",
                        .place = {&project->files().front(), {line}},
                        .path = "Net/Net.h"};
        return applied(fixFromEdits({}, {edit}), code);
    }

private slots:
    void nothingIsAddedInsideAnIfBlock()
    {
        const auto add = [](MacroEditor& macro) { macro.add("Interp"); };
        QCOMPARE(editedArguments("(A,\n#if (X)\n\tB,\n#endif\n\tC = 1)", add),
                 "(A, Interp,\n#if (X)\n\tB,\n#endif\n\tC = 1)");
        QCOMPARE(editedArguments("(A\n#if X\n, B\n#endif\n)", add), "(A, Interp\n#if X\n, B\n#endif\n)");
    }

    void removalKeepsCommentsAndOtherLines()
    {
        const auto withoutB = [](Text text) {
            return editedArguments(text, [](MacroEditor& macro) { macro.remove("b"); });
        };
        QCOMPARE(withoutB("M(A, B, C)"), "M(A, C)");
        QCOMPARE(withoutB("M(B, A, B)"), "M(A)");
        QCOMPARE(withoutB("M(B)"), "M()");
        QCOMPARE(withoutB("M(A, Bb, C = \"x, B\")"), "M(A, Bb, C = \"x, B\")");
        QCOMPARE(withoutB("M(A,\r\n  B,\r\n  C)"), "M(A,\r\n  C)");
        QCOMPARE(withoutB("M(A, // why, B)\n  B)"), "M(A // why, B)\n  )");
        QCOMPARE(withoutB("M(B /* a, b */, C)"), "M(/* a, b */C)");
    }

    void additionsGoWherePeopleWriteThem()
    {
        const auto with = [](Text text, Text item) {
            return editedArguments(text, [item](MacroEditor& macro) { macro.add(item); });
        };
        QCOMPARE(with("M()", "N"), "M(N)");
        QCOMPARE(with("M(A, C = 1)", "N"), "M(A, N, C = 1)");
        QCOMPARE(with("M(C = 1)", "N"), "M(N, C = 1)");
        QCOMPARE(with("M(A // why\n)", "N"), "M(A, N // why\n)");
        QCOMPARE(with("M(C = 1, meta = (X))", "N = 2"), "M(C = 1, N = 2, meta = (X))");
        QCOMPARE(with("M(A", "N"), "M(A");
    }

    void listsAreEditedInPlace()
    {
        QCOMPARE(editedArguments("M(Meta=(K=\"a\", X))", [](MacroEditor& macro) { macro.addTo("meta", "K = \"b\""); }),
                 "M(Meta=(K = \"b\", X))");
        QCOMPARE(editedArguments("M(Hide = (\"Ray Tracing\", Ray), Hide = Ray)",
                                 [](MacroEditor& macro) { macro.removeFrom("Hide", "Ray"); }),
                 "M(Hide = (\"Ray Tracing\"))");
    }

    void aNewMacroMarksOnlyItsMember()
    {
        const auto reflected = [](Text body) { return editedBody(body, {Kind::Reflect}); };
        QCOMPARE(reflected("  TMap<FName,\n    int32> A;\n};"), "  UPROPERTY()\n  TMap<FName,\n    int32> A;\n};");
        QCOMPARE(reflected("\tfloat B; float A; };"), "\tfloat B; UPROPERTY() float A; };");
        QCOMPARE(reflected("\tAActor *B, *A = nullptr, *C;\n};"),
                 "\tAActor *B;\n\tUPROPERTY()\n\tAActor* A = nullptr;\n\tAActor* C;\n};");
    }

    void anInitialiserFollowsTheDeclarator()
    {
        QCOMPARE(editedBody("\tUPROPERTY() uint8 A : 1; // On.\n};", {.kind = Kind::Initialise, .value = "0"}),
                 "\tUPROPERTY() uint8 A : 1 = 0; // On.\n};");
    }

    void aSetterStaysInsideItsClass()
    {
        QCOMPARE(editedBody("\tUPROPERTY() float A; };", {Kind::AddSetter, "SetA"}),
                 "\tUPROPERTY() float A;\n\npublic:\n\tUFUNCTION()\n\tvoid SetA(float NewValue) { A = NewValue; }\n};");
        QCOMPARE(editedBody("\tUPROPERTY() float A; // x\n};",
                            {.kind = Kind::AddSetter, .name = "SetA", .value = "A = %1;\nMark();"}),
                 "\tUPROPERTY() float A; // x\n\n\tUFUNCTION()\n\tvoid SetA(float NewValue)\n\t{\n\t\tA = "
                 "NewValue;\n\t\tMark();\n\t}\n};");
    }

    void aMethodGetsItsMacroBeforeItsFirstWord()
    {
        QCOMPARE(editedBody("\tfloat A = Go(); void F() { Go(); }\npublic:\n\tvirtual void\n\tGo();\n};",
                            {Kind::ReflectMethod, "Go"}),
                 "\tfloat A = Go(); void F() { Go(); }\npublic:\n\tUFUNCTION()\n\tvirtual void\n\tGo();\n};");
    }

    void aStatementEndsItsFunctionAndBringsItsInclude()
    {
        QCOMPARE(
            withStatement("#include \"A.h\"\n#if X\n#include \"Net/Net.h\"\n#endif\nvoid A::List() const\n{\n  if (B) "
                          "{ C(); }\n}\n",
                          5),
            "#include \"A.h\"\n#include \"Net/Net.h\"\n#if X\n#include \"Net/Net.h\"\n#endif\nvoid A::List() const\n{\n"
            "  if (B) { C(); }\n  Add(A);\n}\n");
        QCOMPARE(withStatement("#include <Net/Net.h>\nvoid A::List() { Super::List(); }", 2),
                 "#include <Net/Net.h>\nvoid A::List() { Super::List();\n\tAdd(A);\n}");
        QCOMPARE(withStatement("void A::List();\n", 1), "(no place)");
    }

    void iniLinesEndTheirSection()
    {
        const Fix fix = fixFromEdits(
            {}, {{.kind = Kind::AddIniLines, .name = "S", .value = "K=1", .path = "Config/DefaultGame.ini"}});
        QCOMPARE(applied(fix, ""), "[S]\nK=1\n");
        QCOMPARE(applied(fix, "[T]\nA=1"), "[T]\nA=1\n\n[S]\nK=1\n");
        QCOMPARE(applied(fix, "[S]\n[s]\nA=1\n\n; About T.\n[T]\n"), "[S]\n[s]\nA=1\nK=1\n\n; About T.\n[T]\n");
    }

    void aSettingLeavesTheRestOfItsFile()
    {
        const auto set = [](Text json) {
            const auto replacement = settingInJson(json, "g", "k", "off");
            return replacement ? spliced(json, {&*replacement, 1}) : "(none)";
        };
        QCOMPARE(set("{}"), R"({ "g": { "k": "off" } })");
        QCOMPARE(set("{\n  \"a\": [\"g\"] // \"g\": {}\n}"),
                 "{\n  \"a\": [\"g\"],\n  \"g\": { \"k\": \"off\" } // \"g\": {}\n}");
        QCOMPARE(set(R"({"g": {"j": "note",}})"), R"({"g": {"j": "note", "k": "off"}})");
        QCOMPARE(set(R"({"g": {"k": "error"}})"), R"({"g": {"k": "off"}})");
        QCOMPARE(set("[]"), "(none)");
    }

    void aDiffHasContextAndMarksAMissingLineEnd()
    {
        const std::vector<Replacement> replacements{{Span::at(0), "0\n"}, {{18, 19}, "J"}};
        std::ptrdiff_t growth = 0;
        QCOMPARE(diffHunks("a\nb\nc\nd\ne\nf\ng\nh\ni\nj", replacements, {1}, growth),
                 "@@ -1,3 +1,4 @@\n+0\n a\n b\n c\n@@ -7,4 +8,4 @@\n g\n h\n i\n-j\n\\ No newline at end of file\n+J\n"
                 "\\ No newline at end of file\n");
    }
};

PROPSCOPE_SUITE(TextEditsTest)

} // namespace propscope::test

#include "TextEditsTest.moc"
