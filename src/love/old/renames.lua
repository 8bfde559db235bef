-- The functions that changed only their names after each version. Each entry is OLD=NEW, or TYPE:OLD=NEW for a method.
return {
  [10] = {
    audio = "getSourceCount=getActiveSourceCount Source:getChannels=getChannelCount",
    graphics = [[
      ParticleSystem:setAreaSpread=setEmissionArea Shader:sendBoolean=send Shader:sendFloat=send Shader:sendInt=send
      Shader:sendMatrix=send Shader:sendTexture=send]],
    mouse = "hasCursor=isCursorSupported",
    physics = [[
      Body:getContactList=getContacts Body:getFixtureList=getFixtures Body:getJointList=getJoints
      PrismaticJoint:hasLimitsEnabled=areLimitsEnabled RevoluteJoint:hasLimitsEnabled=areLimitsEnabled
      World:getBodyList=getBodies World:getContactList=getContacts World:getJointList=getJoints]],
    sound = "Decoder:getChannels=getChannelCount SoundData:getChannels=getChannelCount",
    window = "getPixelScale=getDPIScale isCreated=isOpen",
  },
  [9] = {
    filesystem = "File:eof=isEOF",
    graphics = [[
      Canvas:getFSAA=getMSAA Canvas:getImageData=newImageData Canvas:getType=getFormat Mesh:getImage=getTexture
      Mesh:setImage=setTexture ParticleSystem:getImage=getTexture ParticleSystem:setImage=setTexture
      SpriteBatch:getImage=getTexture SpriteBatch:setImage=setTexture SpriteBatch:bind=flush SpriteBatch:unbind=flush]],
  },
}
