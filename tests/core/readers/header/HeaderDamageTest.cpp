#include "tests/core/readers/header/HeaderOutline.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class HeaderDamageTest : public QObject {
    Q_OBJECT

private slots:
    void keepsWhatFollowsDamage_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("kept");
        QTest::addColumn<QString>("problems");
        QTest::newRow("no semicolon") << "UPROPERTY() float X" << "X " << "missing-semicolon@3";
        QTest::newRow("no semicolon after value")
            << "UPROPERTY() float X = 1\nfloat Plain;" << "X " << "missing-semicolon@3";
        QTest::newRow("no name") << "UPROPERTY() float" << "" << "incomplete-property@3";
        QTest::newRow("no name before member") << "UPROPERTY() float\nFVector Plain;" << "" << "incomplete-property@3";
        QTest::newRow("macro alone") << "UPROPERTY(EditAnywhere)" << "" << "incomplete-property@3";
        QTest::newRow("before a method") << "UPROPERTY() int32 Get();" << "" << "incomplete-property@3";
        QTest::newRow("open template") << "UPROPERTY() TArray<float X;" << "" << "incomplete-property@3";
        QTest::newRow("open macro") << "UPROPERTY(EditAnywhere\nfloat X;" << "" << "unterminated-macro@3";
        QTest::newRow("no parentheses") << "UPROPERTY float X;" << "" << "unterminated-macro@3";
        QTest::newRow("open string") << "UPROPERTY(Category = \"A)\nfloat X;" << ""
                                     << "unterminated-string@3 unterminated-macro@3";
        QTest::newRow("no comma") << "UPROPERTY(EditAnywhere Interp) float X;" << "X " << "malformed-specifier@3";
        QTest::newRow("no comma, twice")
            << "UPROPERTY(EditAnywhere Interp) float X;\nUPROPERTY(EditAnywhere Interp) float Y;" << "X Y "
            << "malformed-specifier@3 malformed-specifier@4";
        QTest::newRow("no semicolon after a sought name")
            << "UPROPERTY() int32 X = SupportedClass\nint32 Y;" << "X " << "missing-semicolon@3";
        QTest::newRow("open value") << "UPROPERTY() FVector X = FVector(1, 2;" << "X " << "unclosed-bracket@3";
        QTest::newRow("several names") << "UPROPERTY() float X, Y = 2;" << "X Y " << "several-names@3";
        QTest::newRow("open parameters") << "void F(int32 A;" << "" << "unclosed-bracket@3";
        QTest::newRow("open body") << "void F() { if (A) { G(); }" << "" << "unclosed-bracket@3";
        QTest::newRow("spare brace") << "void F() G(); }" << "" << "stray-brace@3";
        QTest::newRow("half a method") << "virtual void" << "" << "";
        QTest::newRow("half a function") << "UFUNCTION() void" << "" << "incomplete-function@3";
        QTest::newRow("plain type") << "struct FPlain {\nUPROPERTY() float X; };" << "" << "property-in-plain-type@4";
        QTest::newRow("conflict") << "<<<<<<< HEAD\nUPROPERTY() float X;\n=======\n>>>>>>> topic" << "X "
                                  << "merge-conflict@3";
    }

    void keepsWhatFollowsDamage()
    {
        QFETCH(QString, damage);
        QFETCH(QString, kept);
        QFETCH(QString, problems);
        const FileContents contents = readHeader(concat("UCLASS() class UBox : public UObject { GENERATED_BODY()\n"
                                                        "UPROPERTY() int32 Before;\n",
                                                        damage.toStdString(),
                                                        "\nprotected: UPROPERTY() int32 After; };\n"
                                                        "USTRUCT() struct FLid { UPROPERTY() int32 Later; };"),
                                                 {});
        QCOMPARE(typeOutline(contents), "UBox(Before " + kept + "After) FLid(Later)");
        QCOMPARE(contents.types[0].properties.back().access, Access::Protected);
        QCOMPARE(problemOutline(contents), problems);
    }

    void keepsTypes_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("types");
        QTest::addColumn<QString>("problems");
        QTest::newRow("no closing brace") << "UCLASS() class UB { UPROPERTY() int32 Y;\n"
                                             "USTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                                          << "UB(Y) FA(X)" << "unterminated-type@1";
        QTest::newRow("no opening brace") << "UCLASS() class UB : public UObject\n"
                                             "GENERATED_BODY() UPROPERTY() int32 Y; };\n"
                                             "USTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                                          << "UB(Y) FA(X)" << "missing-brace@1";
        QTest::newRow("open macro") << "UCLASS(Blueprintable\n"
                                       "class UB { UPROPERTY() int32 Y; };\n"
                                       "USTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                                    << "UB(Y) FA(X)" << "unread-specifiers@1";
        QTest::newRow("macro alone") << "UCLASS()\nUSTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                                     << "FA(X)" << "incomplete-type@1";
        QTest::newRow("open enum") << "UENUM() enum class EB { P,\nUSTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                                   << "EB() FA(X)" << "unclosed-bracket@1";
        QTest::newRow("open plain type") << "struct FPlain {\nUSTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                                         << "FA(X)" << "unclosed-bracket@1";
        QTest::newRow("words before a delegate") << "half typed\nDECLARE_DYNAMIC_DELEGATE(FOn);" << "FOn()" << "";
        QTest::newRow("open delegate") << "DECLARE_DYNAMIC_DELEGATE(FOn;\nDECLARE_DYNAMIC_DELEGATE(FOff);" << "FOff()"
                                       << "unterminated-macro@1";
        QTest::newRow("bracket before a delegate")
            << "void F(\nDECLARE_DYNAMIC_DELEGATE(FOn);" << "FOn()" << "unclosed-bracket@1";
        QTest::newRow("nested") << "UCLASS() class UB {\n"
                                   "USTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                                   "UPROPERTY() int32 Y; };"
                                << "UB(Y) FA(X)" << "";
        QTest::newRow("namespace") << "namespace N {\nUSTRUCT() struct FA { UPROPERTY() int32 X; };\n}" << ""
                                   << "type-in-plain-scope@2 property-in-plain-type@2";
        QTest::newRow("snippet") << "\nUPROPERTY() float X;\nprivate:\nUPROPERTY() float Y;" << "UMyLamp(X Y)"
                                 << "members-outside-type@2";
    }

    void keepsTypes()
    {
        QFETCH(QString, source);
        QFETCH(QString, types);
        QFETCH(QString, problems);
        const FileContents contents = readHeader(source.toStdString(), {"Source/My Lamp.h"});
        QCOMPARE(typeOutline(contents), types);
        QCOMPARE(problemOutline(contents), problems);
    }

    void refusesDeepNesting_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("opening");
        QTest::addColumn<QString>("closing");
        QTest::newRow("parentheses") << "" << "(" << ")";
        QTest::newRow("blocks") << "" << "#if 1\n" << "#endif\n";
        QTest::newRow("templates") << "UPROPERTY() " << "TArray<" << "> ";
        QTest::newRow("types") << "" << "USTRUCT() struct FA { GENERATED_BODY() " << "};";
        QTest::newRow("plain types") << "" << "struct FA { UPROPERTY() int32 X; " << "};";
    }

    void refusesDeepNesting()
    {
        QFETCH(QString, start);
        QFETCH(QString, opening);
        QFETCH(QString, closing);
        const auto read = [&](qsizetype depth) {
            return readHeader((start + opening.repeated(depth) + closing.repeated(depth) + "X;").toStdString(), {});
        };
        QVERIFY(!problemOutline(read(kDeepestNesting)).contains("nesting-too-deep"));
        const FileContents refused = read(kDeepestNesting + 1);
        QVERIFY(refused.types.empty());
        QCOMPARE(refused.diagnostics.size(), 1U);
        QCOMPARE(refused.diagnostics[0].id, "nesting-too-deep");
        QCOMPARE(refused.diagnostics[0].severity, Severity::Error);
    }

    void takesNoHeaderWithHiddenMacrosForAPlainOne()
    {
        QCOMPARE(problemOutline(readHeader("/* Lamp\nUCLASS() class ULamp {};", {})), "unterminated-comment@1");
        QCOMPARE(problemOutline(readHeader("#if LAMPS\nUCLASS() class ULamp {};\n#endif", {})),
                 "macro-in-skipped-block@2");
        QCOMPARE(typeOutline(readHeader("DECLARE_DYNAMIC_DELEGATE(FOnLit);", {})), "FOnLit()");
        QCOMPARE(problemOutline(readHeader("#error No UPROPERTY\n", {})), "rejected-directive@1");
        QCOMPARE(problemOutline(readHeader("#error Plain\n/*", {})), "");
    }

    void sumsUpCountlessProblems()
    {
        const FileContents contents = readMembers(QString("UPROPERTY()\n").repeated(1500).toStdString());
        QCOMPARE(contents.diagnostics.size(), 1001U);
        QCOMPARE(contents.diagnostics.back().id, "too-many-problems");
    }
};

PROPSCOPE_SUITE(HeaderDamageTest)

} // namespace propscope::test

#include "HeaderDamageTest.moc"
