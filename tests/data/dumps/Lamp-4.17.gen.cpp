// A test fixture in the layout of UnrealHeaderTool 4.17: objects are built by calls, last member first.
void EmptyLinkFunctionForGeneratedCodeLamp() {}
	NIGHT_SHIFT_API UEnum* Z_Construct_UEnum_Night_Shift_ELamp_Mode();
	UPackage* Z_Construct_UPackage__Script_Night_Shift();
	UFunction* Z_Construct_UDelegateFunction_Night_Shift_OnLit__DelegateSignature()
	{
		UObject* Outer = Z_Construct_UPackage__Script_Night_Shift();
		ReturnFunction = new(EC_InternalUseOnlyConstructor, Outer, TEXT("OnLit__DelegateSignature"), RF_Public|RF_MarkAsNative) UDelegateFunction(FObjectInitializer(), nullptr, (EFunctionFlags)0x00130000, 65535);
		ReturnFunction->StaticLink();
	}
	UEnum* Z_Construct_UEnum_Night_Shift_ELamp_Mode()
	{
		ReturnEnum = new(EC_InternalUseOnlyConstructor, Outer, TEXT("ELamp_Mode"), RF_Public|RF_MarkAsNative) UEnum(FObjectInitializer());
		EnumNames.Emplace(TEXT("ELamp_Mode::Off"), 0);
		EnumNames.Emplace(TEXT("ELamp_Mode::On"), 1);
		ReturnEnum->SetEnums(EnumNames, UEnum::ECppForm::EnumClass);
	}
	UScriptStruct* Z_Construct_UScriptStruct_FFlicker()
	{
		ReturnStruct = new(EC_InternalUseOnlyConstructor, Outer, TEXT("Flicker"), RF_Public|RF_MarkAsNative) UScriptStruct(FObjectInitializer(), Z_Construct_UScriptStruct_FTableRowBase(), new UScriptStruct::TCppStructOps<FFlicker>, EStructFlags(0x00000005));
		UProperty* NewProp_Rates = new(EC_InternalUseOnlyConstructor, ReturnStruct, TEXT("Rates"), RF_Public|RF_MarkAsNative) UFloatProperty(CPP_PROPERTY_BASE(Rates, FFlicker), 0x0010000000000001);
		NewProp_Rates->ArrayDim = CPP_ARRAY_DIM(Rates, FFlicker);
		ReturnStruct->StaticLink();
	}
	UFunction* Z_Construct_UFunction_ALamp_SetGlow()
	{
		UObject* Outer = Z_Construct_UClass_ALamp();
		if (!ReturnFunction)
		{
			ReturnFunction = new(EC_InternalUseOnlyConstructor, Outer, TEXT("SetGlow"), RF_Public|RF_MarkAsNative) UFunction(FObjectInitializer(), nullptr, (EFunctionFlags)0x08020C00, 65535, sizeof(Lamp_eventSetGlow_Parms));
			UProperty* NewProp_ReturnValue = new(EC_InternalUseOnlyConstructor, ReturnFunction, TEXT("ReturnValue"), RF_Public|RF_MarkAsNative) UIntProperty(CPP_PROPERTY_BASE(ReturnValue, Lamp_eventSetGlow_Parms), 0x0010000000000580);
			UProperty* NewProp_Shape = new(EC_InternalUseOnlyConstructor, ReturnFunction, TEXT("Shape"), RF_Public|RF_MarkAsNative) UStructProperty(CPP_PROPERTY_BASE(Shape, Lamp_eventSetGlow_Parms), 0x0010000008000182, Z_Construct_UScriptStruct_FFlicker());
			UProperty* NewProp_Value = new(EC_InternalUseOnlyConstructor, ReturnFunction, TEXT("Value"), RF_Public|RF_MarkAsNative) UFloatProperty(CPP_PROPERTY_BASE(Value, Lamp_eventSetGlow_Parms), 0x0010000000000080);
			ReturnFunction->StaticLink();
		}
	}
	UClass* Z_Construct_UClass_ALamp_NoRegister()
	{
		return ALamp::StaticClass();
	}
	UClass* Z_Construct_UClass_ALamp()
	{
		Z_Construct_UClass_AActor();
		Z_Construct_UPackage__Script_Night_Shift();
		OuterClass->ClassFlags |= (EClassFlags)0x20900088u;
		OuterClass->LinkChild(Z_Construct_UFunction_ALamp_SetGlow());
		UProperty* NewProp_Old = new(EC_InternalUseOnlyConstructor, OuterClass, TEXT("Old"), RF_Public|RF_MarkAsNative) UClassProperty(CPP_PROPERTY_BASE(Old_DEPRECATED, ALamp), 0x0044000020000000, Z_Construct_UClass_APawn_NoRegister(), Z_Construct_UClass_UClass());
		UProperty* NewProp_OnLit = new(EC_InternalUseOnlyConstructor, OuterClass, TEXT("OnLit"), RF_Public|RF_MarkAsNative) UMulticastDelegateProperty(CPP_PROPERTY_BASE(OnLit, ALamp), 0x0010000010080000, Z_Construct_UDelegateFunction_Night_Shift_OnLit__DelegateSignature());
		UProperty* NewProp_Bulbs = new(EC_InternalUseOnlyConstructor, OuterClass, TEXT("Bulbs"), RF_Public|RF_MarkAsNative) UMapProperty(CPP_PROPERTY_BASE(Bulbs, ALamp), 0x0010000000000000);
		UProperty* NewProp_Bulbs_Key_KeyProp = new(EC_InternalUseOnlyConstructor, NewProp_Bulbs, TEXT("Bulbs_Key"), RF_Public|RF_MarkAsNative) UEnumProperty(FObjectInitializer(), EC_CppProperty, 0, 0x0000000000000000, Z_Construct_UEnum_Night_Shift_ELamp_Mode());
		UProperty* NewProp_Bulbs_Key_KeyProp_Underlying = new(EC_InternalUseOnlyConstructor, NewProp_Bulbs_Key_KeyProp, TEXT("UnderlyingType"), RF_Public|RF_MarkAsNative) UByteProperty(FObjectInitializer(), EC_CppProperty, 0, 0x0000000000000000);
		UProperty* NewProp_Bulbs_ValueProp = new(EC_InternalUseOnlyConstructor, NewProp_Bulbs, TEXT("Bulbs"), RF_Public|RF_MarkAsNative) UObjectProperty(FObjectInitializer(), EC_CppProperty, 1, 0x0000000000000000, Z_Construct_UClass_UTexture_NoRegister());
		UProperty* NewProp_bOn = new(EC_InternalUseOnlyConstructor, OuterClass, TEXT("bOn"), RF_Public|RF_MarkAsNative) UBoolProperty(FObjectInitializer(), EC_CppProperty, CPP_BOOL_PROPERTY_OFFSET(bOn, ALamp), 0x0020080000000000, CPP_BOOL_PROPERTY_BITMASK(bOn, ALamp), sizeof(uint8), false);
		UProperty* NewProp_Glow = new(EC_InternalUseOnlyConstructor, OuterClass, TEXT("Glow"), RF_Public|RF_MarkAsNative) UFloatProperty(CPP_PROPERTY_BASE(Glow, ALamp), 0x0010000000000001);
		OuterClass->Interfaces.Add(FImplementedInterface(Z_Construct_UClass_USwitchable_NoRegister(), VTABLE_OFFSET(ALamp, ISwitchable), false ));
		OuterClass->StaticLink();
#if WITH_METADATA
		MetaData->SetValue(OuterClass, TEXT("HideFunctions"), TEXT("SetTint SetRange"));
		MetaData->SetValue(NewProp_Glow, TEXT("ToolTip"), TEXT("How \"bright\"; ") TEXT("in \x5149"));
#endif
	}
