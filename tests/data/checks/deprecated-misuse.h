#pragma once

UCLASS(Deprecated)
class UDEPRECATED_Wick : public UObject
{
	GENERATED_BODY()
public:
	UPROPERTY()
	float Length;
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	float Glow_DEPRECATED_2;
	UPROPERTY()
	UDEPRECATED_Wick* Wick;

	// Near misses.
	UPROPERTY()
	UDEPRECATED_Wick* OldWick_DEPRECATED;
};
