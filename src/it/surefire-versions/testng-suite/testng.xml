<?xml version="1.0" encoding="UTF-8"?>
<suite name="shop">
  <test name="quick">
    <groups>
      <run>
        <exclude name="slow"/>
      </run>
    </groups>
    <classes>
      <class name="shop.TillChecks"/>
    </classes>
  </test>
</suite>
