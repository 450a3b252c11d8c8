#pragma once

UCLASS()
class ULampSettings : public UObject
{
	GENERATED_BODY()
public:
	UPROPERTY(Config)
	float Glow;
};

UCLASS(Config = Game)
class UBase : public UObject
{
	GENERATED_BODY()
public:
	UPROPERTY(Config)
	float NearMiss;
};

UCLASS()
class UDerived : public UBase
{
	GENERATED_BODY()
public:
	UPROPERTY(Config)
	float AlsoNearMiss;
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Config)
	float NearMiss;
};
